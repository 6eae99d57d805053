// The rows that choose a game, in the welcome dialog and in the one that plays on from a position.
#pragma once

#include <connect4/view/composer.h>

namespace connect4 {

// Focus goes to the first row, and Enter performs `start`.
void add_setup_rows(Composer& out, Rect& rest, const Settings& settings, const Action& start);

}  // namespace connect4
