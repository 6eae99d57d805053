// The discs on the board and whose turn it is, without the order in which they came.
#pragma once

#include <connect4/game/bitboard.h>

#include <algorithm>
#include <cstdint>

namespace connect4 {

enum class Side : std::uint8_t { first, second };

constexpr Side other(Side side) { return side == Side::first ? Side::second : Side::first; }
constexpr Side side_to_move(int discs_played) { return discs_played % 2 == 0 ? Side::first : Side::second; }

class Position {
 public:
  constexpr Position() = default;
  constexpr Position(Bitboard mover_discs, Bitboard occupied) : mover_(mover_discs), occupied_(occupied) {}

  constexpr int disc_count() const { return std::popcount(occupied_); }
  constexpr Side mover() const { return side_to_move(disc_count()); }

  constexpr Bitboard occupied() const { return occupied_; }
  constexpr Bitboard mover_discs() const { return mover_; }
  constexpr Bitboard opponent_discs() const { return mover_ ^ occupied_; }
  constexpr Bitboard discs(Side side) const { return side == mover() ? mover_discs() : opponent_discs(); }

  // The lowest empty cell of each column.
  constexpr Bitboard playable() const { return (occupied_ + bottom_row) & all_cells; }
  constexpr Bitboard landing_cell(int column) const { return playable() & column_cells(column); }
  constexpr bool has_room(int column) const { return landing_cell(column) != 0; }
  constexpr int height(int column) const { return std::popcount(occupied_ & column_cells(column)); }

  // Empty cells, playable yet or not, that would complete a four.
  constexpr Bitboard mover_threats() const { return completing_cells(mover_discs()) & ~occupied_; }
  constexpr Bitboard opponent_threats() const { return completing_cells(opponent_discs()) & ~occupied_; }
  constexpr Bitboard threats(Side side) const { return completing_cells(discs(side)) & ~occupied_; }

  // The cells where the mover wins at once, and those where the opponent would.
  constexpr Bitboard winning_moves() const { return mover_threats() & playable(); }
  constexpr Bitboard blocking_moves() const { return opponent_threats() & playable(); }

  // Every disc of every line that the last move completed.
  constexpr Bitboard winning_discs() const { return cells_in_fours(opponent_discs()); }
  constexpr bool is_over() const { return occupied_ == all_cells || winning_discs() != 0; }

  // The column must have room.
  constexpr Position after(int column) const { return {opponent_discs(), occupied_ | landing_cell(column)}; }
  constexpr Position mirror() const { return {mirrored(mover_), mirrored(occupied_)}; }

  // Unique, and under 2^56: each column holds the mover's discs and a marker above its top disc.
  constexpr std::uint64_t key() const { return mover_ + occupied_ + bottom_row; }

  // The same for a position and its mirror image.
  constexpr std::uint64_t folded_key() const { return std::min(key(), mirror().key()); }

  constexpr bool operator==(const Position&) const = default;

 private:
  Bitboard mover_ = 0;
  Bitboard occupied_ = 0;
};

}  // namespace connect4
