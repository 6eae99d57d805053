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

// A line is drawn through the winning discs, and confetti falls for a while: an idle board must come to rest.
inline constexpr double first_light_ms = 480;
inline constexpr double light_step_ms = 130;
inline constexpr double light_ms = 220;
inline constexpr double celebration_ms = 2'400;

// For a new game the last one's discs fall out at the bottom.
inline constexpr double spill_ms = 700;

struct BoardMotion {
  Record record;
  // For each move.
  std::array<double, cell_count> dropped_ms{};
  Record spilled;
  double spilled_ms = long_ago_ms;

  // One new disc falls; any other change of the board is instant.
  void follow(const Record& shown, double now_ms, bool animate);
  // The discs on show start to fall out.
  void spill(double now_ms) {
    spilled = record;
    spilled_ms = now_ms;
  }
  // As if the last disc had been dropped long enough ago for its game's ending to be over by `now_ms`.
  void skip_ending(double now_ms);

  double last_drop_ms() const { return record.empty() ? long_ago_ms : dropped_ms[record.size() - 1]; }
  // When a finished game's result has had time to register.
  double ending_over_ms() const;

  bool operator==(const BoardMotion&) const = default;
};

}  // namespace connect4
