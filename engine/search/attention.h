// Which lines a person notices on one turn.
#pragma once

#include <connect4/game/position.h>
#include <connect4/game/random.h>
#include <connect4/search/sight.h>

namespace connect4 {

// The odds against noticing a line, in thousandths, for the plainest kind: the opponent's row or tower, with
// no gap, through the last disc. Other kinds have longer odds.
struct Oversight {
  // Of a line that can be completed on the next move.
  int urgent_odds = 0;
  int other_odds = 0;
};

// `last_disc` is empty at the start of a game.
PartialSight glance(const Position& position, Bitboard last_disc, Oversight oversight, Random& random);

}  // namespace connect4
