// Games between any two players, and what their scores say of their ratings. The tests use this too.
#pragma once

#include <connect4/game/player_rating.h>
#include <connect4/game/random.h>
#include <connect4/game/record.h>
#include <connect4/search/rungs.h>

#include <cmath>
#include <functional>
#include <vector>

namespace connect4 {

// Gives a column for a game that is not over. If that is full, it is asked again.
using Player = std::function<int(const Record&, Random&)>;

inline Player player_with(const Habits& habits) {
  return [habits](const Record& record, Random& random) {
    return rated_move(record.position(), record.last_disc(), habits, random).column;
  };
}

inline Player rated_player(int rating) { return player_with(habits_at(rating)); }

// `player` takes `side`.
inline Record play_game(const Player& player, const Player& opponent, Side side, Random& random,
                        Record record = {}) {
  while (!record.is_over())
    record.play((record.position().mover() == side ? player : opponent)(record, random));
  return record;
}

inline double score_of(const Record& game, Side side) {
  if (!game.winner()) return 0.5;
  return game.winner() == side ? 1 : 0;
}

// In a series of games, the players take turns to start.
constexpr Side side_in_game(int game) { return game % 2 == 0 ? Side::first : Side::second; }

// The mean score of `player`, from 0 to 1.
inline double play_match(const Player& player, const Player& opponent, int game_count, Random& random) {
  double total = 0;
  for (int game = 0; game < game_count; ++game) {
    total += score_of(play_game(player, opponent, side_in_game(game), random), side_in_game(game));
  }
  return total / game_count;
}

inline double expected_score(double lead_points) { return 1 / (1 + std::pow(10, -lead_points / 400)); }
inline double lead_points(double score) { return 400 * std::log10(score / (1 - score)); }

// The mean score in each of their first games against Auto, of newcomers who all play as `player` does.
inline std::vector<double> scores_against_auto(const Player& player, int newcomer_count, int game_count,
                                               Random& random) {
  std::vector<double> scores(game_count);
  for (int newcomer = 0; newcomer < newcomer_count; ++newcomer) {
    PlayerRating rating;
    for (int game = 0; game < game_count; ++game) {
      const int opponent = rating_of(auto_strength(rating));
      const Side side = side_in_game(newcomer + game);
      const double score = score_of(play_game(player, rated_player(opponent), side, random), side);
      scores[game] += score / newcomer_count;
      rating = after_game(rating, opponent, score);
    }
  }
  return scores;
}

}  // namespace connect4
