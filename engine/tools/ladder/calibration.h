// Measures ratings, and prints each table as the header that the engine is built with.
#pragma once

#include <connect4/game/random.h>

namespace connect4 {

// engine/search/rung_ratings.h
void print_rung_ratings(Random& random);
// engine/game/level_ratings.h. The levels play the rated player, so the rungs must be measured and built in
// first.
void print_level_ratings(Random& random);

}  // namespace connect4
