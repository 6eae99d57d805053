// Sets of the 48 horizontal and diagonal lines as 64-bit words. Vertical lines need no such thing: a
// player who answers on top of each disc blocks them as he goes.
#pragma once

#include <connect4/game/bitboard.h>

#include <array>
#include <cstdint>

namespace connect4::solving {

// A line is named by its leftmost cell, which lies in the first four columns: horizontal lines in the
// lower half of the word, diagonals in the upper. Rising ones start on rows 1 to 3 and falling ones on
// rows 4 to 6, so they do not clash.
using Lines = std::uint64_t;

// The lines made of `cells` alone.
constexpr Lines lines_within(Bitboard cells) {
  return four_starts(cells, 8) | (four_starts(cells, 7) | four_starts(cells, 9)) << 32;
}

// The lines that hold at least two of `cells`, and some bits that name no line.
constexpr Lines lines_with_two_of(Bitboard cells) {
  const auto starts = [cells](int step) {
    const Bitboard either = cells | (cells >> step);
    const Bitboard both = cells & (cells >> step);
    return both | (both >> (2 * step)) | (either & (either >> (2 * step)));
  };
  return (starts(8) & 0xffffffff) | ((starts(9) & 0x07070707) | (starts(7) & 0x38383838)) << 32;
}

struct LineTables {
  // By line: its cells, and the cells under them.
  std::array<Bitboard, 64> cells{};
  std::array<Bitboard, 64> supports{};
  // By cell: the lines through it, and those through it or any cell above it.
  std::array<Lines, 64> through{};
  std::array<Lines, 64> from{};
};

inline constexpr LineTables line_tables = [] {
  LineTables tables;
  for (Lines rest = lines_within(all_cells); rest != 0; rest &= rest - 1) {
    const int line = std::countr_zero(rest);
    const int column = line % 32 / 8;
    const int row = line % 8;
    const int rise = line < 32 ? 0 : (row < 3 ? 1 : -1);
    for (int index = 0; index < 4; ++index) {
      const Bitboard cell = cell_at(column + index, row + rise * index);
      tables.cells[line] |= cell;
      tables.supports[line] |= cell - cell_at(column + index, 0);
    }
    for (int cell = 0; cell < 64; ++cell) {
      tables.through[cell] |= ((tables.cells[line] >> cell) & 1) << line;
      tables.from[cell] |= (((tables.cells[line] | tables.supports[line]) >> cell) & 1) << line;
    }
  }
  return tables;
}();

// Of the first line in a set, and of the lowest cell in a set.
constexpr Bitboard cells_of(Lines lines) { return line_tables.cells[std::countr_zero(lines)]; }
constexpr Bitboard supports_of(Lines lines) { return line_tables.supports[std::countr_zero(lines)]; }
constexpr Lines lines_through(Bitboard cells) { return line_tables.through[std::countr_zero(cells)]; }
constexpr Lines lines_from(Bitboard cells) { return line_tables.from[std::countr_zero(cells)]; }

}  // namespace connect4::solving
