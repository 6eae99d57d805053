// Going from one screen to another.
#pragma once

#include <connect4/app/state.h>

namespace connect4 {

// To the match if there is one, else to the welcome dialog.
void go_home(State& state);
void close_screen(State& state);

void open_analysis(State& state, const Timeline& timeline);
void analyse_what_is_shown(State& state);
void open_review(State& state);
void open_puzzle(State& state, int index);
// Today's puzzle, or the first unsolved one if that is done.
void open_puzzles(State& state);

}  // namespace connect4
