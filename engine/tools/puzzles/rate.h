// Rates a puzzle by which of the rated opponents solve it.
#pragma once

#include <connect4/game/puzzle.h>
#include <connect4/solver/solver.h>

namespace connect4 {

// Above zero, and the same each time.
int rate_puzzle(Solver& solver, const Puzzle& puzzle);

}  // namespace connect4
