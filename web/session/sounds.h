// The game's sounds, as a few sine tones each.
#pragma once

#include <connect4/game/record.h>

#include <vector>

namespace connect4 {

struct Tone {
  double delay_ms = 0;
  double length_ms = 0;
  double hz = 0;
  double end_hz = 0;
  double gain = 0;
};

// The last disc landing and, if it wins, a note for each light. `instant` is for a disc that does not fall.
std::vector<Tone> move_sound(const Record& record, bool instant);

}  // namespace connect4
