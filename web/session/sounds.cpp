#include <connect4/app/board_motion.h>
#include <connect4/session/sounds.h>

#include <array>
#include <span>

namespace connect4 {
namespace {

// Plastic on plastic is a sharp click over a hollow knock. A fuller column rings higher and shorter.
void add_knock(std::vector<Tone>& tones, double delay_ms, int row, double force) {
  const double body_hz = 170 + (34 * row);
  const double click_hz = 1900 + (260 * row);
  tones.push_back({delay_ms, 110.0 - (9 * row), body_hz, 0.72 * body_hz, 0.34 * force});
  tones.push_back({delay_ms, 45, 3.1 * body_hz, 2.9 * body_hz, 0.1 * force});
  tones.push_back({.delay_ms = delay_ms,
                   .length_ms = 38,
                   .hz = click_hz,
                   .end_hz = 0.7 * click_hz,
                   .gain = 0.9 * force,
                   .is_noise = true});
}

}  // namespace

std::vector<Tone> move_sound(const Moved& moved, bool instant) {
  const Record& record = moved.record;
  const int row = record.position().height(record.last_column()) - 1;
  const double fall_ms = landing_ms(row);
  const double landed_ms = instant ? 0 : fall_ms;
  // It lands as hard as it has fallen far, and then twice more as it bounces.
  const double force = 0.45 + (0.55 * fall_ms / landing_ms(0));
  std::vector<Tone> tones;
  add_knock(tones, landed_ms, row, force);
  tones.front().vibration_ms = 12;
  add_knock(tones, landed_ms + (0.4 * fall_ms), row, 0.3 * force);
  add_knock(tones, landed_ms + (0.48 * fall_ms), row, 0.1 * force);
  if (!record.winner()) return tones;

  // C major upwards for a win, and two notes down for a loss.
  constexpr std::array rising = {523.25, 659.26, 783.99, 1046.5};
  constexpr std::array falling = {392.0, 311.13};
  double delay_ms = instant ? light_step_ms : first_light_ms;
  for (const double hz : moved.against_player ? std::span<const double>(falling) : rising) {
    tones.push_back({delay_ms, 360, hz, hz, 0.14});
    delay_ms += moved.against_player ? 2 * light_step_ms : light_step_ms;
  }
  return tones;
}

}  // namespace connect4
