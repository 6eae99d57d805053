// A position as the search holds it, with both players' threats kept up to date.
#pragma once

#include <connect4/game/position.h>

namespace connect4::solving {

// Scores here are plain integers. A search asks whether the mover's score is above a `bar`, and answers
// with a bound: a lower one that is above the bar, or an upper one that is not.
inline constexpr int beyond_any_score = 32;

// The spare bit over each column.
inline constexpr Bitboard roof = bottom_row << row_count;
inline constexpr Bitboard top_row = roof >> 1;

// In each column, the cells under the lowest of `marks`, or all six if it has none.
constexpr Bitboard cells_under(Bitboard marks) { return ((marks | roof) - bottom_row) & ~marks & all_cells; }

constexpr Bitboard lowest_cell(Bitboard cells) { return cells & -cells; }

// The cell under this one, and all above that in its column.
constexpr Bitboard from_under(Bitboard cell) { return cell_at(column_of(cell), row_count) - (cell >> 1); }

// The whole of each column that holds one of `cells`.
constexpr Bitboard columns_of(Bitboard cells) {
  const Bitboard marks = (cells + all_cells) & roof;
  return marks - (marks >> row_count);
}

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

  // The moves after which the opponent cannot win at once.
  constexpr Bitboard safe_moves() const {
    const Bitboard blocks = playable() & opponent_threats;
    const Bitboard single_block = (blocks & (blocks - 1)) == 0 ? blocks : 0;
    return (blocks == 0 ? playable() : single_block) & ~(opponent_threats >> 1);
  }

  constexpr Node after(Bitboard cell) const {
    const Bitboard played = mover | cell;
    return {opponent, played, opponent_threats & ~cell, completing_cells(played) & ~(played | opponent),
            discs + 1};
  }
};

}  // namespace connect4::solving
