// Measurements of the levels and the rated player, each printed as a Markdown table.
#pragma once

#include <connect4/game/random.h>

namespace connect4 {

// Each level against the next, and Perfect against all. Returns whether Perfect, moving first, won every
// game.
bool print_level_matches(int game_count, Random& random);
// Each rating against those 100 and 200 below it.
void print_scale(Random& random);
// What players of other designs score against each part of the scale.
void print_rivals(Random& random);
// How each rating plays: what it misses, how far it looks, and how much it varies.
void print_habits(Random& random);
// The scores of newcomers of each kind against Auto.
void print_auto(Random& random);

}  // namespace connect4
