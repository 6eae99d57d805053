#include <connect4/game/player_rating.h>
#include <connect4/game/simple_players.h>
#include <gtest/gtest.h>

#include <numeric>

#include "ladder/match.h"

namespace connect4 {
namespace {

PlayerRating settled_at(double rating) { return {.rating = rating, .deviation = 70, .game_count = 50}; }

PlayerRating after_game_with_auto(const PlayerRating& player, double score) {
  return after_game(player, rating_of(auto_strength(player)), score);
}

TEST(PlayerRating, GivesTheFiguresOfGlickmansExample) {
  constexpr std::array<RatedGame, 3> games = {{{1400, 1, 30}, {1550, 0, 100}, {1700, 0, 300}}};
  const PlayerRating player = after_period({.rating = 1500, .deviation = 200, .volatility = 0.06}, games);
  // The paper rounds as it goes, and cuts the volatility short at 0.05999.
  EXPECT_NEAR(player.rating, 1464.06, 0.02);
  EXPECT_NEAR(player.deviation, 151.52, 0.01);
  EXPECT_NEAR(player.volatility, 0.059995, 0.000005);
}

TEST(PlayerRating, AWinNeverCostsAndALossNeverGains) {
  for (const PlayerRating& player : {PlayerRating(), settled_at(0), settled_at(900), settled_at(2600)}) {
    for (const int opponent : {100, 900, 2000, rating_of(Level::perfect)}) {
      EXPECT_GT(after_game(player, opponent, 1).rating, player.rating);
      EXPECT_LE(after_game(player, opponent, 0).rating, player.rating);
      EXPECT_GE(after_game(player, opponent, 0).rating, 0);
    }
  }
  EXPECT_EQ(after_game(settled_at(900), 900, 0.5).rating, 900);
}

TEST(PlayerRating, StridesOnlyUntilTheFirstGameNotWon) {
  PlayerRating player;
  for (int game = 0; game < 3; ++game) player = after_game_with_auto(player, 1);
  EXPECT_EQ(player.rating, 1100);
  player = after_game_with_auto(player, 0.5);
  EXPECT_LT(after_game_with_auto(player, 1).rating, 1250);
}

TEST(PlayerRating, BeatingTheWeakestOverAndOverGainsLittle) {
  PlayerRating player;
  for (int game = 0; game < 20; ++game) player = after_game(player, min_rating, 1);
  EXPECT_LT(player.rating, 900);
}

TEST(PlayerRating, FollowsAStrongerPlayerWhoTakesOver) {
  PlayerRating player = settled_at(300);
  for (int game = 0; game < 15; ++game) player = after_game_with_auto(player, 1);
  EXPECT_GT(player.rating, 1000);
}

TEST(Auto, PlaysAtThePlayersRatingWithinTheScale) {
  EXPECT_EQ(auto_strength(settled_at(934.9)), Strength::rated(930));
  EXPECT_EQ(auto_strength(settled_at(0)), Strength::rated(min_rating));
  EXPECT_EQ(auto_strength(settled_at(2600)), Strength::rated(max_rating));
}

// Results are drawn from Elo's formula, which is quick enough to cover the whole range.
TEST(Auto, IsAFairMatchFromTheSeventhGame) {
  constexpr int newcomer_count = 600;
  Random random(1);
  for (int strength = 100; strength <= 1500; strength += 200) {
    std::array<double, 12> scores{};
    for (int newcomer = 0; newcomer < newcomer_count; ++newcomer) {
      PlayerRating player;
      for (double& score : scores) {
        const double expected = expected_score(strength - rating_of(auto_strength(player)));
        score += expected / newcomer_count;
        player = after_game_with_auto(player, random.below(1000) < 1000 * expected ? 1 : 0);
      }
    }
    EXPECT_GT(scores[0], 1.0 / 3);
    for (const double score : std::span(scores).subspan(6)) EXPECT_NEAR(score, 0.5, 0.1) << strength;
  }
}

TEST(AutoMatches, AreFairFromTheSeventhGame) {
  Random random(2);
  const Player easy = [](const Record& record, Random& stream) {
    return easy_move(record.position(), stream);
  };
  for (const Player& player : {rated_player(min_rating), easy}) {
    const std::vector<double> scores = scores_against_auto(player, 300, 12, random);
    EXPECT_NEAR(std::accumulate(scores.begin() + 6, scores.end(), 0.0) / 6, 0.5, 0.1);
  }
}

}  // namespace
}  // namespace connect4
