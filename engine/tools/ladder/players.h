// The levels as players, and players of designs other than ours to check the scale against.
#pragma once

#include <connect4/game/level.h>

#include "match.h"

namespace connect4 {

Player level_player(Level level);
Player random_player();

// Plain alpha-beta to a fixed depth, counting open twos and threes, with noise on each column's value.
// `slip_percent` of its moves are random.
Player fixed_depth_player(int plies, int slip_percent = 0);
// Plays the column whose random games, this many of each, end best.
Player monte_carlo_player(int playout_count);

}  // namespace connect4
