// The verdict on one move of a game, for reviews and for attempts at a puzzle.
#pragma once

#include <connect4/game/judgement.h>
#include <connect4/game/record.h>
#include <connect4/solver/solver.h>

#include <optional>
#include <span>

namespace connect4 {

// Of the move made after `index` discs. Empty if the budget ran out first.
std::optional<Judgement> judge_move(Solver& solver, const Record& record, int index, Budget& budget);

// The first of `columns` that scores `score` or better, as one must. Empty if the budget ran out first.
std::optional<int> first_to_reach(Solver& solver, const Position& position, std::span<const int> columns,
                                  Score score, Budget& budget);

}  // namespace connect4
