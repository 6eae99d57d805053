// Finds puzzles in seeded games.
#pragma once

#include <connect4/game/puzzle.h>
#include <connect4/solver/solver.h>

#include <optional>
#include <span>

namespace connect4 {

// A new puzzle, without its rating, of a kind of which `known` has too few. Empty once it has enough of all.
// It depends on nothing but `known`, so a run that was stopped goes on as it would have.
std::optional<Puzzle> mine_puzzle(Solver& solver, std::span<const Puzzle> known);

}  // namespace connect4
