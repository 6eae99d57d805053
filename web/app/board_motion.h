// When the discs on show began to move. Every frame of a drop or a win is derived from these times.
#pragma once

#include <connect4/game/record.h>

#include <array>

namespace connect4 {

inline constexpr double long_ago_ms = -1e9;

// A disc falls from just above the board and bounces twice.
inline constexpr double drop_height_cells = 6.2;
inline constexpr double drop_ms = 520;
double landing_ms(int row);

// The winning discs light one by one, and then pulse for a while: an idle board must come to rest.
inline constexpr double first_light_ms = 480;
inline constexpr double light_step_ms = 160;
inline constexpr double light_ms = 220;
inline constexpr double pulse_ms = 1'200;
inline constexpr int pulse_count = 2;

struct BoardMotion {
  Record record;
  // For each move.
  std::array<double, cell_count> dropped_ms{};

  // One new disc falls; any other change of the board is instant.
  void follow(const Record& shown, double now_ms, bool animate);
  // As if the last disc had been dropped long enough ago for its game's ending to be over by `now_ms`.
  void skip_ending(double now_ms);

  double last_drop_ms() const { return record.empty() ? long_ago_ms : dropped_ms[record.size() - 1]; }
  // When a finished game's result has had time to register.
  double ending_over_ms() const;

  bool operator==(const BoardMotion&) const = default;
};

}  // namespace connect4
