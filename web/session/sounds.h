// The game's sounds, as a few tones and bursts of noise each.
#pragma once

#include <connect4/app/effects.h>

#include <vector>

namespace connect4 {

struct Tone {
  double delay_ms = 0;
  double length_ms = 0;
  double hz = 0;
  double end_hz = 0;
  double gain = 0;
  // Noise around that pitch, in place of a sine.
  bool is_noise = false;
  // How long a phone vibrates with it.
  int vibration_ms = 0;
};

// The last disc landing and, if it wins, a few notes. `instant` is for a disc that does not fall.
std::vector<Tone> move_sound(const Moved& moved, bool instant);

}  // namespace connect4
