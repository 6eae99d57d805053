#include <connect4/game/player_rating.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>

namespace connect4 {
namespace {

// The paper works in units of this many points.
constexpr double points_per_unit = 400 / std::numbers::ln10;
// The paper's tau, which limits how fast the volatility changes.
constexpr double volatility_limit = 0.5;

// Five wins then carry a newcomer past Medium, and one stride too many is soon undone.
constexpr double unbeaten_stride_points = 300;
// A streak this long suggests that the rating is wrong, as when someone else has taken over the device. The
// deviation is then kept high, so that the rating moves quickly.
constexpr int telling_streak = 6;
constexpr double streak_deviation = 200;

constexpr double square(double value) { return value * value; }

// Step 5 of the paper, by bisection. `variance` is the rating's plus the games', and `change` the paper's
// delta.
double next_volatility(double volatility, double variance, double change) {
  const auto slope = [&](double log_ratio) {
    const double candidate = square(volatility) * std::exp(log_ratio);
    return candidate * (square(change) - variance - candidate) / (2 * square(variance + candidate)) -
           log_ratio / square(volatility_limit);
  };
  // A factor of 20 either way is far more than one period can bring.
  double low = -3;
  double high = 3;
  while (high - low > 1e-6) {
    const double middle = (low + high) / 2;
    (slope(middle) > 0 ? low : high) = middle;
  }
  return volatility * std::exp(low / 2);
}

int next_streak(int streak, double score) {
  if (score == 1) return std::max(streak, 0) + 1;
  return score == 0 ? std::min(streak, 0) - 1 : 0;
}

}  // namespace

PlayerRating after_period(PlayerRating player, std::span<const RatedGame> games) {
  assert(!games.empty());
  double information = 0;
  double surprise = 0;
  for (const RatedGame& game : games) {
    const double weight =
        1 / std::sqrt(1 + 3 * square(game.opponent_deviation / points_per_unit / std::numbers::pi));
    const double expected =
        1 / (1 + std::exp(weight * (game.opponent_rating - player.rating) / points_per_unit));
    information += square(weight) * expected * (1 - expected);
    surprise += weight * (game.score - expected);
  }
  const double old_variance = square(player.deviation / points_per_unit);
  player.volatility =
      next_volatility(player.volatility, old_variance + 1 / information, surprise / information);
  const double variance = 1 / (1 / (old_variance + square(player.volatility)) + information);
  player.rating += points_per_unit * variance * surprise;
  player.deviation = points_per_unit * std::sqrt(variance);
  return player;
}

PlayerRating after_game(const PlayerRating& player, int opponent_rating, double score) {
  assert(score == 0 || score == 0.5 || score == 1);
  const RatedGame game{.opponent_rating = static_cast<double>(opponent_rating), .score = score};
  PlayerRating next = after_period(player, {&game, 1});
  ++next.game_count;
  next.streak = next_streak(player.streak, score);
  if (next.streak == next.game_count) {
    next.rating =
        std::max(next.rating, std::min<double>(opponent_rating + unbeaten_stride_points, max_rating));
    next.deviation = player.deviation;
  } else if (std::abs(next.streak) >= telling_streak) {
    next.deviation = std::max(next.deviation, streak_deviation);
  }
  next.rating = std::max(next.rating, 0.0);
  return next;
}

Strength auto_strength(const PlayerRating& player) {
  const double rating = std::clamp<double>(player.rating, min_rating, max_rating);
  return Strength::rated(10 * static_cast<int>(std::lround(rating / 10)));
}

}  // namespace connect4
