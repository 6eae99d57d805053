#include <connect4/app/board_motion.h>
#include <connect4/store/move_tree.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace connect4 {

double landing_ms(int row) {
  constexpr double longest_fall_ms = 340;
  return longest_fall_ms * std::sqrt((drop_height_cells - row) / drop_height_cells);
}

void BoardMotion::follow(const Record& shown, double now_ms, bool animate) {
  if (shown == record && animate) return;
  if (animate && is_one_move_after(shown, record)) {
    dropped_ms[record.size()] = now_ms;
  } else {
    dropped_ms.fill(long_ago_ms);
  }
  record = shown;
}

void BoardMotion::skip_ending(double now_ms) {
  const double early_ms = std::max(std::ceil(ending_over_ms() - now_ms), 0.0);
  for (double& time_ms : dropped_ms) time_ms -= early_ms;
}

double BoardMotion::ending_over_ms() const {
  constexpr double hold_ms = 300;
  return last_drop_ms() + first_light_ms + light_step_ms * std::popcount(record.position().winning_discs()) +
         hold_ms;
}

}  // namespace connect4
