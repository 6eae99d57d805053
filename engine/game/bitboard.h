// Sets of cells as 64-bit words, and the line arithmetic that everything else is built on.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace connect4 {

inline constexpr int column_count = 7;
inline constexpr int row_count = 6;
inline constexpr int cell_count = column_count * row_count;

// Central columns lie on the most lines.
inline constexpr std::array<int, column_count> centre_out = {3, 2, 4, 1, 5, 0, 6};

// One byte a column, bottom cell lowest. The two spare bits are sentinels that stop a line from
// running on into the next column, and whole bytes make mirroring a byte swap.
using Bitboard = std::uint64_t;

inline constexpr Bitboard bottom_row = 0x01010101010101;
inline constexpr Bitboard top_row = bottom_row << (row_count - 1);
inline constexpr Bitboard all_cells = bottom_row * 0x3f;
// As players count them, from 1 at the bottom.
inline constexpr Bitboard odd_rows = bottom_row * 0x15;
inline constexpr Bitboard even_rows = bottom_row * 0x2a;

// The shift to a cell's neighbour: up, right and down, right, right and up.
inline constexpr std::array<int, 4> directions = {1, 7, 8, 9};

constexpr Bitboard cell_at(int column, int row) { return Bitboard{1} << (8 * column + row); }
constexpr Bitboard column_cells(int column) { return Bitboard{0x3f} << (8 * column); }

// Of the lowest cell in a set that is not empty.
constexpr int column_of(Bitboard cells) { return std::countr_zero(cells) / 8; }
constexpr int row_of(Bitboard cells) { return std::countr_zero(cells) % 8; }

constexpr Bitboard mirrored(Bitboard cells) { return __builtin_bswap64(cells) >> 8; }

// The first cell of each run of four along one direction.
constexpr Bitboard four_starts(Bitboard cells, int step) {
  const Bitboard pairs = cells & (cells >> step);
  return pairs & (pairs >> (2 * step));
}

// Every cell that is part of a run of four or more.
constexpr Bitboard cells_in_fours(Bitboard cells) {
  Bitboard found = 0;
  for (const int step : directions) {
    const Bitboard starts = four_starts(cells, step);
    const Bitboard pairs = starts | (starts << step);
    found |= pairs | (pairs << (2 * step));
  }
  return found;
}

// Every cell, empty or not, that would complete a four with three of `discs`.
constexpr Bitboard completing_cells(Bitboard discs) {
  // Gravity leaves no gap under a disc, so a vertical four can only be finished from above.
  Bitboard found = (discs << 1) & (discs << 2) & (discs << 3);
  for (const int step : {7, 8, 9}) {
    const Bitboard two_before = (discs << step) & (discs << (2 * step));
    const Bitboard two_after = (discs >> step) & (discs >> (2 * step));
    found |= two_before & ((discs << (3 * step)) | (discs >> step));
    found |= two_after & ((discs >> (3 * step)) | (discs << step));
  }
  return found & all_cells;
}

}  // namespace connect4
