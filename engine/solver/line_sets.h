// Sets of lines, the 69 runs of four cells, as bits.
#pragma once

#include <connect4/game/bitboard.h>

#include <array>
#include <cstdint>

namespace connect4::solving {

// The 48 horizontal and diagonal lines, which are all that the rules need to count: a player who answers
// on top of each disc blocks the vertical ones as he goes.
//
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
  // By line: its cells, and the cells under them. The last place is for an empty set, which has no cells.
  std::array<Bitboard, 65> cells{};
  std::array<Bitboard, 64> supports{};
  // By cell: the lines through it, and those through it or any cell above it. An empty set has none.
  std::array<Lines, 65> through{};
  std::array<Lines, 64> from{};
  // By cell: the lowest cells of the vertical lines through it.
  std::array<Bitboard, 64> vertical_through{};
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
  for (int cell = 0; cell < 64; ++cell) {
    tables.vertical_through[cell] =
        four_starts(all_cells, 1) & ~four_starts(all_cells & ~(Bitboard{1} << cell), 1);
  }
  return tables;
}();

// Of the first line in a set, and of the lowest cell in a set.
constexpr Bitboard cells_of(Lines lines) { return line_tables.cells[std::countr_zero(lines)]; }
constexpr Bitboard supports_of(Lines lines) { return line_tables.supports[std::countr_zero(lines)]; }
constexpr Lines lines_through(Bitboard cells) { return line_tables.through[std::countr_zero(cells)]; }
constexpr Lines lines_from(Bitboard cells) { return line_tables.from[std::countr_zero(cells)]; }

constexpr Lines lines_through_both(Bitboard pair) {
  return lines_through(pair) & lines_through(pair & (pair - 1));
}

// A set that can hold vertical lines too. Those are named by their lowest cell.
struct AllLines {
  Lines across = 0;
  Bitboard vertical = 0;

  static constexpr AllLines within(Bitboard cells) { return {lines_within(cells), four_starts(cells, 1)}; }

  // Those that hold none of `discs`.
  static constexpr AllLines open_against(Bitboard discs) { return within(all_cells & ~discs); }

  // `cell` is a single one.
  static constexpr AllLines through(Bitboard cell) {
    return {lines_through(cell), line_tables.vertical_through[std::countr_zero(cell)]};
  }

  constexpr bool is_empty() const { return (across | vertical) == 0; }

  constexpr AllLines mirrored() const {
    // The order of the first columns is reversed, and each rising line becomes a falling one.
    const Lines reversed = std::rotl(__builtin_bswap64(across), 32);
    constexpr Lines rising = Lines{0x07070707} << 32;
    return {(reversed & 0xffffffff) | (reversed & rising) << 3 | ((reversed >> 3) & rising),
            connect4::mirrored(vertical)};
  }

  constexpr AllLines operator~() const { return {~across, ~vertical}; }
  constexpr AllLines operator&(AllLines other) const {
    return {across & other.across, vertical & other.vertical};
  }
  constexpr AllLines operator|(AllLines other) const {
    return {across | other.across, vertical | other.vertical};
  }
  constexpr AllLines& operator&=(AllLines other) { return *this = *this & other; }
  constexpr AllLines& operator|=(AllLines other) { return *this = *this | other; }
  constexpr bool operator==(const AllLines&) const = default;
};

}  // namespace connect4::solving
