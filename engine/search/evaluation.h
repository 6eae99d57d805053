// A position's worth at a glance: open lines, threats on the right rows, and the centre.
#pragma once

#include <connect4/game/position.h>
#include <connect4/search/estimate.h>
#include <connect4/search/line_set.h>

namespace connect4 {

// The game must not have been won.
Estimate evaluate(const Position& position);
// The same, counting only the given lines of each side.
Estimate evaluate(const Position& position, const LineSet& mover_lines, const LineSet& opponent_lines);

}  // namespace connect4
