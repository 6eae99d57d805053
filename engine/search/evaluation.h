// A position's worth at a glance: open lines, threats on the right rows, and the centre.
#pragma once

#include <connect4/game/position.h>
#include <connect4/search/estimate.h>

namespace connect4 {

// The game must not have been won.
Estimate evaluate(const Position& position);

}  // namespace connect4
