// The two players of a game, with their clocks, and the tally against that opponent.
#pragma once

#include <connect4/app/clocks.h>
#include <connect4/view/composer.h>

namespace connect4 {

// Whether one side is the player at this device. A finished game from a link was somebody else's.
bool is_yours(const Game& game);

void add_players(Composer& out, Rect rect, const Game& game, const Clocks& clocks);
void add_tally(Composer& out, Rect rect, const Game& game);

}  // namespace connect4
