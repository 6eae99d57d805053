// Sets of the board's 69 lines of four cells: for each direction, a bitboard of the lines' first cells.
#pragma once

#include <connect4/game/bitboard.h>

#include <array>
#include <cstdint>

namespace connect4 {

// Indices into `directions`, and into a LineSet.
enum Direction : std::uint8_t { vertical, falling, horizontal, rising };

using LineSet = std::array<Bitboard, directions.size()>;

constexpr Bitboard line_cells(Bitboard first_cell, int step) {
  const Bitboard pair = first_cell | (first_cell << step);
  return pair | (pair << (2 * step));
}

// The lines that hold any of `cells`, along with bits that are no line's.
constexpr Bitboard lines_through(Bitboard cells, int step) {
  const Bitboard pairs = cells | (cells >> step);
  return pairs | (pairs >> (2 * step));
}

// How many discs each line holds, as the two bits of the number.
struct DiscCounts {
  Bitboard low = 0;
  Bitboard high = 0;

  constexpr Bitboard ones() const { return low & ~high; }
  constexpr Bitboard twos() const { return high & ~low; }
  constexpr Bitboard threes() const { return low & high; }
};

// Adds the four cells of all the lines at once, as two pairs. A full line counts as two.
constexpr DiscCounts count_discs(Bitboard discs, Bitboard lines, int step) {
  const Bitboard pair_low = discs ^ (discs >> step);
  const Bitboard pair_high = discs & (discs >> step);
  return {.low = lines & (pair_low ^ (pair_low >> (2 * step))),
          .high = lines & (pair_high | (pair_high >> (2 * step)) | (pair_low & (pair_low >> (2 * step))))};
}

// Every cell, empty or not, that would complete one of `lines` with three of `discs`.
constexpr Bitboard completing_cells(Bitboard discs, const LineSet& lines) {
  Bitboard found = (lines[vertical] & discs & (discs >> 1) & (discs >> 2)) << 3;
  for (const Direction direction : {falling, horizontal, rising}) {
    const int step = directions[direction];
    const Bitboard pairs = discs & (discs >> step);
    const Bitboard first_two = lines[direction] & pairs;
    const Bitboard last_two = lines[direction] & (pairs >> (2 * step));
    found |= (last_two & (discs >> step)) | ((last_two & discs) << step);
    found |= ((first_two & (discs >> (3 * step))) << (2 * step)) |
             ((first_two & (discs >> (2 * step))) << (3 * step));
  }
  return found;
}

}  // namespace connect4
