// The threats on a board, each with the four that it would complete. None of this needs a search.
#pragma once

#include <connect4/game/position.h>

#include <vector>

namespace connect4 {

// An empty cell, playable yet or not, where a side would make four.
struct Threat {
  Side side = Side::first;
  Bitboard cell = 0;
  // With `cell`. Its lowest and highest bits are its two ends.
  Bitboard four = 0;

  bool is_odd() const { return (cell & odd_rows) != 0; }
  // As the board fills, the odd rows tend to fall to the first player and the even rows to the second.
  bool is_on_own_row() const { return is_odd() == (side == Side::first); }

  bool operator==(const Threat&) const = default;
};

// Every line of four that is made of `cells` alone.
std::vector<Bitboard> fours_within(Bitboard cells);

// A cell comes once for each four that it would complete.
std::vector<Threat> threats_of(const Position& position, Side side);

// The lower cell of each two threats that lie one above the other.
constexpr Bitboard stacked_threats(Bitboard threats) { return threats & (threats >> 1); }

// The playable cells after which the opponent cannot make four at once.
constexpr Bitboard safe_moves(Bitboard playable, Bitboard opponent_threats) {
  const Bitboard blocks = playable & opponent_threats;
  const Bitboard single_block = (blocks & (blocks - 1)) == 0 ? blocks : 0;
  return (blocks == 0 ? playable : single_block) & ~(opponent_threats >> 1);
}

constexpr Bitboard safe_moves(const Position& position) {
  return safe_moves(position.playable(), position.opponent_threats());
}

}  // namespace connect4
