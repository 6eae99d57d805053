// Positions with the scores that the plain solver gives them.
#pragma once

#include <connect4/game/position.h>

#include <string>
#include <vector>

namespace connect4 {

struct KnownPosition {
  std::string moves;
  Position position;
  int score;
};

// 6,000 of 22 discs or more, scored on the first call, and the earlier ones of earlier_positions.txt.
const std::vector<KnownPosition>& known_positions();

}  // namespace connect4
