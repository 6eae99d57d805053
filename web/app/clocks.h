// Each side's thinking time.
#pragma once

#include <connect4/store/game.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace connect4 {

class Clocks {
 public:
  double elapsed_ms(Side side) const { return elapsed_ms_[index(side)]; }

  // From now on it runs for this side, or for nobody. The game is given the times only when that changes, so
  // that a running clock is not saved every second.
  void run(std::optional<Side> side, double now_ms, Game& game) {
    if (running_) elapsed_ms_[index(*running_)] += now_ms - since_ms_;
    for (std::size_t each = 0; each < elapsed_ms_.size(); ++each) {
      // Another tab may have timed the same turn.
      elapsed_ms_[each] = std::clamp<double>(elapsed_ms_[each], game.clocks_ms[each], clock_limit_ms);
      if (side != running_) game.clocks_ms[each] = static_cast<int>(elapsed_ms_[each]);
    }
    running_ = side;
    since_ms_ = now_ms;
  }

  // When the running clock will show another second.
  std::optional<double> next_tick_ms() const {
    if (!running_) return std::nullopt;
    // The extra millisecond keeps rounding from waking us just short of it.
    const double clock_ms = elapsed_ms(*running_);
    return since_ms_ + 1001 + (1000 * std::floor(clock_ms / 1000)) - clock_ms;
  }

 private:
  static std::size_t index(Side side) { return static_cast<std::size_t>(side); }

  std::array<double, 2> elapsed_ms_{};
  std::optional<Side> running_;
  double since_ms_ = 0;
};

}  // namespace connect4
