// Counts what a player misses and how often it repeats itself. The tests use this too.
#pragma once

#include "match.h"

namespace connect4 {

struct Rate {
  int hits = 0;
  int trials = 0;

  void count(bool is_hit) {
    hits += is_hit ? 1 : 0;
    ++trials;
  }
  double percent() const { return 100.0 * hits / trials; }
};

struct Lapses {
  Rate wins;
  // Where the opponent has one four to make, and the player none.
  Rate blocks;
  Rate straight_blocks;
  Rate diagonal_blocks;

  void count(const Position& position, int column) {
    const Bitboard cell = position.landing_cell(column);
    const Bitboard block = position.blocking_moves();
    if (position.winning_moves() != 0) {
      wins.count((cell & position.winning_moves()) == 0);
    } else if (std::has_single_bit(block)) {
      const Bitboard four = position.opponent_discs() | block;
      const bool is_straight =
          (four_starts(four, directions[vertical]) | four_starts(four, directions[horizontal])) != 0;
      blocks.count(cell != block);
      (is_straight ? straight_blocks : diagonal_blocks).count(cell != block);
    }
  }
};

inline Lapses count_lapses(const Player& player, const Player& opponent, int game_count, Random& random) {
  Lapses lapses;
  const Player watched = [&](const Record& record, Random& stream) {
    const int column = player(record, stream);
    lapses.count(record.position(), column);
    return column;
  };
  play_match(watched, opponent, game_count, random);
  return lapses;
}

// Each time that `opponent` beats `player`, it plays the same moves in the next game for as long as the
// player does. A hit is a game that goes the same way to its end.
inline Rate count_repeated_losses(const Player& player, const Player& opponent, int game_count,
                                  Random& random) {
  Rate repeats;
  for (int game = 0; game < game_count; ++game) {
    const Side side = side_in_game(game);
    const Record line = play_game(player, opponent, side, random);
    if (line.winner() != other(side)) continue;
    Record again;
    while (!again.is_over() && line.starts_with(again)) {
      again.play(again.position().mover() == side ? player(again, random) : line[again.size()]);
    }
    repeats.count(again == line);
  }
  return repeats;
}

}  // namespace connect4
