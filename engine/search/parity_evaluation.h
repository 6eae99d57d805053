// A position's worth to a player who knows which threats come true as the board fills.
#pragma once

#include <connect4/game/position.h>
#include <connect4/search/estimate.h>
#include <connect4/search/line_set.h>

namespace connect4 {

// Counts only the given lines of each side. The mover must have no line to complete at once.
Estimate evaluate_by_parity(const Position& position, const LineSet& mover_lines,
                            const LineSet& opponent_lines);

}  // namespace connect4
