#include <connect4/search/rung_ratings.h>
#include <connect4/search/rungs.h>

#include <algorithm>

namespace connect4 {

static_assert(rung_ratings.size() == rungs.size() && std::ranges::is_sorted(rung_ratings));

Habits habits_at(int rating) {
  const auto upper =
      std::lower_bound(rung_ratings.begin() + 1, rung_ratings.end() - 1, rating) - rung_ratings.begin();
  const int span = rung_ratings[upper] - rung_ratings[upper - 1];
  const int part = std::clamp(rating - rung_ratings[upper - 1], 0, span);
  const auto blend = [&](int low, int high) { return (low * (span - part) + high * part + span / 2) / span; };
  const Habits& low = rungs[upper - 1];
  const Habits& high = rungs[upper];
  return {.oversight = {.urgent_odds = blend(low.oversight.urgent_odds, high.oversight.urgent_odds),
                        .other_odds = blend(low.oversight.other_odds, high.oversight.other_odds)},
          .effort_nodes = blend(low.effort_nodes, high.effort_nodes),
          .noise_points = blend(low.noise_points, high.noise_points),
          .pull_points = blend(low.pull_points, high.pull_points),
          .parity_percent = blend(low.parity_percent, high.parity_percent)};
}

}  // namespace connect4
