// The curves that things move along.
#pragma once

#include <connect4/app/board_motion.h>

#include <algorithm>

namespace connect4 {

// From 0 at `start_ms` to 1 once `length_ms` has passed.
inline float progress(double now_ms, double start_ms, double length_ms) {
  return static_cast<float>(std::clamp((now_ms - start_ms) / length_ms, 0.0, 1.0));
}

inline float ease_out(float part) { return 1 - ((1 - part) * (1 - part) * (1 - part)); }

// How many cells above its resting place a disc is: it falls under gravity, and each bounce keeps a
// fifth of its speed.
inline float drop_lift_cells(int row, double elapsed_ms) {
  constexpr double restitution = 0.2;
  // In units of the first fall, in which gravity is 2 and the disc lands at speed 2.
  double time = std::max(elapsed_ms, 0.0) / landing_ms(row);
  double lift = 1 - (time * time);
  time -= 1;
  for (const double speed : {2 * restitution, 2 * restitution * restitution}) {
    if (time > 0) lift = time * (speed - time);
    time -= speed;
  }
  return static_cast<float>(std::max(lift, 0.0) * (drop_height_cells - row));
}

}  // namespace connect4
