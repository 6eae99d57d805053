// The book and the weights, built into programs that have no browser to download them.
#pragma once

#include <connect4/solver/solver.h>

#include <cstdint>
#include <span>

namespace connect4 {

std::span<const std::uint8_t> book_file();
std::span<const std::uint8_t> weights_file();

enum class BookUse : std::uint8_t { with_book, without_book };

Solver shipped_solver(SolverOptions options = {}, BookUse book_use = BookUse::with_book);

}  // namespace connect4
