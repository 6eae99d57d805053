// The player's rating and streaks, as they follow from the rated games.
#pragma once

#include <connect4/game/player_rating.h>
#include <connect4/store/game.h>

#include <algorithm>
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

// Each rating follows from the one before. So a new result costs one step, and only a change to an old one
// has the rest worked out again.
class Progress {
 public:
  // How things stood after one game.
  struct Step {
    Date date = 0;
    std::string game_id{};
    // The rating, rounded.
    int before = 0;
    int after = 0;
    PlayerRating player{};
    int best_streak = 0;
    int left_count = 0;
  };

  // Drops the steps from this date on.
  void forget_from(Date date);
  // Takes a step for each result that has none. Those must be the latest.
  void catch_up(const std::set<RatedResult>& results);

  const PlayerRating& player() const { return latest().player; }
  int rating() const;
  // One for each rated game, oldest first.
  const std::vector<Step>& steps() const { return steps_; }
  // Null for a game that is not among them.
  const Step* step_of(std::string_view game_id) const;

  // Wins in a row.
  int streak() const { return std::max(player().streak, 0); }
  int best_streak() const { return latest().best_streak; }
  int left_count() const { return latest().left_count; }

 private:
  const Step& latest() const { return steps_.empty() ? start_ : steps_.back(); }

  Step start_;
  std::vector<Step> steps_;
};

}  // namespace connect4
