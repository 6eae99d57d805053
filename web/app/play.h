// Starting matches and making moves, on whichever board is on show.
#pragma once

#include <connect4/app/events.h>

namespace connect4 {

// Starts from the moves of `game`.
void start_match(State& state, Game game);
void resume_match(State& state, const SavedGame& saved);

// For the human to move. Returns whether the move was taken.
bool drop(State& state, int column, Effects& effects);
void play_in_match(State& state, Match& match, int column, Effects& effects);

void undo(State& state);
void redo(State& state);

}  // namespace connect4
