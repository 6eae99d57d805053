// The player's rating and streaks, as they follow from the rated games.
#pragma once

#include <connect4/game/player_rating.h>
#include <connect4/store/game.h>

#include <compare>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// They sort by date.
struct RatedResult {
  Date date = 0;
  std::string game_id;
  int opponent_rating = 0;
  // 2 for a win, 1 for a draw.
  int half_points = 0;
  // A game that was left for another counts as lost until it is finished, so that leaving gains nothing.
  bool is_left = false;

  auto operator<=>(const RatedResult&) const = default;
};

std::optional<RatedResult> rated_result(const Game& game);

class Progress {
 public:
  struct Step {
    std::string game_id;
    int before = 0;
    int after = 0;
  };

  Progress() = default;
  explicit Progress(const std::set<RatedResult>& results);

  const PlayerRating& player() const { return player_; }
  int rating() const;
  // One for each rated game, oldest first.
  const std::vector<Step>& steps() const { return steps_; }
  // Null for a game that is not among them.
  const Step* step_of(std::string_view game_id) const;

  // Wins in a row.
  int streak() const { return std::max(player_.streak, 0); }
  int best_streak() const { return best_streak_; }
  int left_count() const { return left_count_; }

 private:
  PlayerRating player_;
  std::vector<Step> steps_;
  int best_streak_ = 0;
  int left_count_ = 0;
};

}  // namespace connect4
