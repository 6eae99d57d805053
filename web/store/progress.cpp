#include <connect4/store/progress.h>
#include <connect4/store/tally.h>

#include <algorithm>
#include <cmath>

namespace connect4 {

std::optional<RatedResult> rated_result(const Game& game) {
  const std::optional<Strength> strength = game.strength();
  if (!strength || !game.is_rated() || (!game.ending && game.left == 0)) return std::nullopt;
  if (!game.ending)
    return RatedResult{
        .date = game.left, .game_id = game.id, .opponent_rating = rating_of(*strength), .is_left = true};
  const std::optional<Standing> standing = standing_of(game);
  const int half_points = standing == Standing::win ? 2 : standing == Standing::draw ? 1 : 0;
  return RatedResult{game.ending->date, game.id, rating_of(*strength), half_points};
}

Progress::Progress(const std::set<RatedResult>& results) {
  steps_.reserve(results.size());
  for (const RatedResult& result : results) {
    const int before = rating();
    player_ = after_game(player_, result.opponent_rating, result.half_points / 2.0);
    steps_.push_back({result.game_id, before, rating()});
    best_streak_ = std::max(best_streak_, streak());
    left_count_ += result.is_left ? 1 : 0;
  }
}

int Progress::rating() const { return static_cast<int>(std::round(player_.rating)); }

const Progress::Step* Progress::step_of(std::string_view game_id) const {
  // It is nearly always the last.
  const auto step =
      std::find_if(steps_.rbegin(), steps_.rend(), [&](const Step& each) { return each.game_id == game_id; });
  return step != steps_.rend() ? &*step : nullptr;
}

}  // namespace connect4
