#include <connect4/app/board_motion.h>
#include <connect4/session/sounds.h>

namespace connect4 {

std::vector<Tone> move_sound(const Record& record, bool instant) {
  const int row = record.position().height(record.last_column()) - 1;
  const double landed_ms = instant ? 0 : landing_ms(row);
  // A fuller column rings higher.
  const double knock_hz = 300 + (30 * row);
  std::vector<Tone> tones = {{landed_ms, 90, knock_hz, knock_hz / 2, 0.3},
                             {1.4 * landed_ms, 50, 1.3 * knock_hz, knock_hz, 0.08}};
  if (!record.winner()) return tones;

  double delay_ms = instant ? light_step_ms : first_light_ms;
  // C major, upwards.
  for (const double hz : {523.25, 659.26, 783.99, 1046.5}) {
    tones.push_back({delay_ms, 320, hz, hz, 0.14});
    delay_ms += light_step_ms;
  }
  return tones;
}

}  // namespace connect4
