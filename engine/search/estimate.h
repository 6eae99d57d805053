// What a search of limited depth thinks of a position. A proven value is a Score instead.
#pragma once

#include <connect4/game/score.h>

#include <compare>

namespace connect4 {

// Points for the side to move.
struct Estimate {
  // Beyond anything that the evaluation can give.
  static constexpr int forced_points = 10000;
  static constexpr int limit_points = forced_points + 100;

  int points = 0;

  // A win seen within the horizon. The sooner it comes, the more it is worth.
  static constexpr Estimate win_now(int disc_count) {
    return {forced_points + Score::win_now(disc_count).value()};
  }

  constexpr bool is_win() const { return points > forced_points; }
  constexpr bool is_loss() const { return points < -forced_points; }
  constexpr bool is_forced() const { return is_win() || is_loss(); }
  // Of a forced result.
  constexpr Score score() const { return Score(points + (is_win() ? -forced_points : forced_points)); }

  constexpr auto operator<=>(const Estimate&) const = default;
};

}  // namespace connect4
