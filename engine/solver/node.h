// A position as the search holds it, with both players' threats kept up to date.
#pragma once

#include <connect4/game/position.h>
#include <connect4/game/threats.h>
#include <connect4/solver/line_sets.h>

#include <cassert>

namespace connect4::solving {

// Scores here are plain integers. Every search has a null window: it asks whether the mover's score is
// above `alpha`, and answers with a lower bound that is above alpha or an upper bound that is not.
inline constexpr int beyond_any_score = 32;
// Not a bound: the question is still open.
inline constexpr int undecided = 2 * beyond_any_score;

// The spare bit over each column.
inline constexpr Bitboard roof = bottom_row << row_count;

// In each column, the cells under the lowest of `marks`, or all six if it has none.
constexpr Bitboard cells_under(Bitboard marks) { return ((marks | roof) - bottom_row) & ~marks & all_cells; }

constexpr Bitboard lowest_cell(Bitboard cells) { return cells & -cells; }

// None if there are not two.
constexpr Bitboard lowest_two(Bitboard cells) {
  const Bitboard others = cells & (cells - 1);
  return others != 0 ? lowest_cell(cells) | lowest_cell(others) : 0;
}

// The cell under this one, and all above that in its column.
constexpr Bitboard from_under(Bitboard cell) { return cell_at(column_of(cell), row_count) - (cell >> 1); }

// The column of a cell, with its two spare bits.
constexpr Bitboard byte_of(Bitboard cell) { return Bitboard{0xff} << (std::countr_zero(cell) & 56); }

// The whole of each column that holds one of `cells`.
constexpr Bitboard columns_of(Bitboard cells) {
  const Bitboard marks = (cells + all_cells) & roof;
  return marks - (marks >> row_count);
}

constexpr std::uint32_t hash_of(std::uint64_t word) { return (word * 0x9e3779b97f4a7c15) >> 32; }

// The mover never has a win in one: the search deals with those a move earlier.
struct Node {
  Bitboard mover;
  Bitboard opponent;
  Bitboard mover_threats;
  Bitboard opponent_threats;
  int discs;

  static constexpr Node of(const Position& position) {
    return {position.mover_discs(), position.opponent_discs(), position.mover_threats(),
            position.opponent_threats(), position.disc_count()};
  }

  constexpr Bitboard occupied() const { return mover | opponent; }
  constexpr Bitboard playable() const { return (occupied() + bottom_row) & all_cells; }
  constexpr Bitboard on_two_of_mover() const { return (mover << 1) & (mover << 2); }

  constexpr bool is_symmetric() const { return mirrored(mover) == mover && mirrored(opponent) == opponent; }

  // The moves after which the opponent cannot win at once.
  constexpr Bitboard safe_moves() const { return connect4::safe_moves(playable(), opponent_threats); }

  constexpr Node after(Bitboard cell) const {
    assert(std::has_single_bit(cell & playable()));
    const Bitboard played = mover | cell;
    return {opponent, played, opponent_threats & ~cell, completing_cells(played) & ~(played | opponent),
            discs + 1};
  }

  // The lines in which the mover's next disc would make a threat.
  constexpr Lines half_made_lines() const {
    return lines_with_two_of(mover) & lines_within(all_cells & ~(opponent | mover_threats));
  }

  // The same as after(cell), but quicker for several moves, which can share the half_made_lines().
  constexpr Node after(Bitboard cell, Lines half_made) const {
    Lines lines = half_made & lines_through(cell);
    Bitboard threats = mover_threats | ((cell & on_two_of_mover() & ~top_row) << 1) | cells_of(lines);
    // There are seldom more than two, so this loop is easy to predict.
    lines &= lines - 1;
    do {
      threats |= cells_of(lines);
      lines &= lines - 1;
    } while (lines != 0);
    return {opponent, mover | cell, opponent_threats & ~cell, threats & ~(occupied() | cell), discs + 1};
  }

  constexpr bool operator==(const Node&) const = default;
};

}  // namespace connect4::solving
