// The player's accuracy from game to game, and their commonest error with the ways to work on it.
#pragma once

#include <connect4/app/own_games.h>
#include <connect4/view/composer.h>

namespace connect4 {

// It needs 280 by 180 or more. `reviewer` is the screen's own.
void add_form_panel(Composer& out, Rect rect, const GameReviewer& reviewer);

}  // namespace connect4
