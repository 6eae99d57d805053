// A person's rating by Glicko-2 (Glickman, "Example of the Glicko-2 system"), and the opponent that suits it.
#pragma once

#include <connect4/game/level.h>

#include <span>

namespace connect4 {

struct RatedGame {
  double opponent_rating = 0;
  // The player's: 1 for a win, 0.5 for a draw and 0 for a loss.
  double score = 0;
  // The computer's ratings are taken as exact.
  double opponent_deviation = 0;
};

// The default is a newcomer's, low enough that a small child can win the first game.
struct PlayerRating {
  double rating = 200;
  // The true rating lies within two of these, 19 times in 20.
  double deviation = 350;
  double volatility = 0.06;
  int game_count = 0;
  // How many of the latest games were all won or, below zero, all lost.
  int streak = 0;

  bool operator==(const PlayerRating&) const = default;
};

// Glicko-2 as published, for one rating period with at least one game. The count and the streak stay.
PlayerRating after_period(PlayerRating player, std::span<const RatedGame> games);

// One game is one period. Glicko-2 alone would take dozens of games to carry a strong newcomer up from the
// start, so until a first loss or draw each win puts the rating well above the opponent's. The rating never
// falls below zero.
PlayerRating after_game(const PlayerRating& player, int opponent_rating, double score);

// What Auto plays at: the player's rating to the nearest ten, within the ratings that can be asked for.
Strength auto_strength(const PlayerRating& player);

}  // namespace connect4
