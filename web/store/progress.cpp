#include <connect4/store/progress.h>
#include <connect4/store/tally.h>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace connect4 {

std::optional<RatedResult> rated_result(const Game& game) {
  const std::optional<Strength> strength = game.strength();
  if (!strength || !game.is_rated() || (!game.ending && game.left == 0)) return std::nullopt;
  if (!game.ending)
    return RatedResult{
        .date = game.left, .game_id = game.id, .opponent_rating = rating_of(*strength), .is_left = true};
  const std::optional<CountedAs> counted = counted_as(game);
  const int half_points = counted == CountedAs::win ? 2 : counted == CountedAs::draw ? 1 : 0;
  return RatedResult{game.ending->date, game.id, rating_of(*strength), half_points};
}

void Progress::forget_from(Date date) {
  while (!steps_.empty() && steps_.back().date >= date) steps_.pop_back();
}

void Progress::catch_up(const std::set<RatedResult>& results) {
  assert(steps_.size() <= results.size());
  auto result = results.end();
  for (std::size_t count = steps_.size(); count < results.size(); ++count) --result;
  for (; result != results.end(); ++result) {
    steps_.push_back({.date = result->date,
                      .game_id = result->game_id,
                      .before = rating(),
                      .player = after_game(player(), result->opponent_rating, result->half_points / 2.0),
                      .best_streak = best_streak(),
                      .left_count = left_count() + (result->is_left ? 1 : 0)});
    Step& step = steps_.back();
    step.after = rating();
    step.best_streak = std::max(step.best_streak, streak());
  }
}

int Progress::rating() const { return static_cast<int>(std::round(player().rating)); }

const Progress::Step* Progress::step_of(std::string_view game_id) const {
  // It is nearly always the last.
  const auto step =
      std::find_if(steps_.rbegin(), steps_.rend(), [&](const Step& each) { return each.game_id == game_id; });
  return step != steps_.rend() ? &*step : nullptr;
}

}  // namespace connect4
