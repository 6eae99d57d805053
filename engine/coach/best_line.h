// Best play by both sides to the end of the game, for stepping through.
#pragma once

#include <connect4/game/record.h>
#include <connect4/game/strategy.h>
#include <connect4/solver/solver.h>

#include <optional>

namespace connect4 {

// A column with the best score. When all lose at once it blocks a four, so a line never ends in an oversight.
// The game must not be over. Empty if the budget ran out first.
std::optional<int> best_move(Solver& solver, const Position& position, Budget& budget);

// Plays on until the game is over, and returns whether it is. Calling again carries on.
bool play_best_line(Solver& solver, Record& line, Budget& budget);

// The first follow-up that proves the result of a best line, with `from` discs on the board or more.
std::optional<FollowUp> first_follow_up(const Record& line, int from);

}  // namespace connect4
