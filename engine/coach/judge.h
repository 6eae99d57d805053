// The verdict on one move of a game, for reviews and for attempts at a puzzle.
#pragma once

#include <connect4/game/judgement.h>
#include <connect4/game/record.h>
#include <connect4/solver/solver.h>

#include <optional>

namespace connect4 {

// Of the move made after `index` discs. Empty if the budget ran out first.
std::optional<Judgement> judge_move(Solver& solver, const Record& record, int index, Budget& budget);

}  // namespace connect4
