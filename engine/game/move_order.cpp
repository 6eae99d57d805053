#include <connect4/game/move_order.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

namespace connect4 {
namespace {

// The heights of the columns are the digits of one number in base 7.
constexpr std::array<int, column_count + 1> place_values = {1, 7, 49, 343, 2401, 16807, 117649, 823543};

class OrderSearch {
 public:
  OrderSearch(Bitboard board, Bitboard last_discs)
      : board_(board), last_discs_(last_discs), is_visited_(place_values.back()) {}

  // Whether the rest of the board can be played. The discs of each side include those not yet played.
  bool finish(Bitboard played, Bitboard mover_discs, int heights) {
    if (played == board_) return true;
    if ((last_discs_ & ~played) == 0) return false;
    for (Bitboard moves = (played + bottom_row) & mover_discs; moves != 0; moves &= moves - 1) {
      const int column = column_of(moves);
      const int next_heights = heights + place_values[column];
      if (is_visited_[next_heights]) continue;
      is_visited_[next_heights] = true;
      columns_[std::popcount(played)] = column;
      if (finish(played | (moves & -moves), board_ ^ mover_discs, next_heights)) return true;
    }
    return false;
  }

  Record record() const {
    Record game;
    for (int index = 0; index < std::popcount(board_); ++index) game.play(columns_[index]);
    return game;
  }

 private:
  Bitboard board_;
  Bitboard last_discs_;
  std::vector<bool> is_visited_;
  std::array<int, cell_count> columns_{};
};

// The discs that can have come last: on top of a column, and part of every four.
Bitboard possible_last_discs(Bitboard discs, Bitboard board) {
  Bitboard found = 0;
  for (Bitboard tops = discs & ~(board >> 1); tops != 0; tops &= tops - 1) {
    const Bitboard disc = tops & -tops;
    if (cells_in_fours(discs ^ disc) == 0) found |= disc;
  }
  return found;
}

}  // namespace

Parsed<Record> find_move_order(Bitboard first_discs, Bitboard second_discs) {
  const Bitboard board = first_discs | second_discs;
  assert((first_discs & second_discs) == 0 && (board & ~all_cells) == 0);
  if (const Bitboard floating = board & ~(board << 1) & ~bottom_row; floating != 0) {
    return Refusal{Cause::floating_disc}.with("column", column_of(floating) + 1);
  }
  const int firsts = std::popcount(first_discs);
  const int seconds = std::popcount(second_discs);
  const int more = std::max(firsts, seconds);
  const int fewer = std::min(firsts, seconds);
  if (more > fewer + 1) return Refusal{Cause::disc_counts}.with("more", more).with("fewer", fewer);
  if (seconds > firsts) return Refusal{Cause::wrong_starter};

  const Bitboard moved_last = firsts > seconds ? first_discs : second_discs;
  const bool has_won = cells_in_fours(moved_last) != 0;
  if (cells_in_fours(board ^ moved_last) != 0) {
    return Refusal{has_won ? Cause::both_have_four : Cause::played_after_four};
  }
  const Bitboard last_discs = possible_last_discs(moved_last, board);
  if (has_won && last_discs == 0) return Refusal{Cause::played_after_four};

  // While one of the last discs is held back, there is no four to end the game early.
  OrderSearch search(board, last_discs);
  if (!search.finish(0, first_discs, 0)) return Refusal{Cause::no_move_order};
  return search.record();
}

}  // namespace connect4
