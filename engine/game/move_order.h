// From a board back to a game that reaches it.
#pragma once

#include <connect4/game/parsed.h>
#include <connect4/game/record.h>

namespace connect4 {

// The game that keeps furthest to the left, or why there is none. The arguments are the discs of the side
// that moved first and of the other side: cells of the board, with none in common.
//
// The search is complete and still bounded. The board fixes each disc's colour, so the columns' heights
// alone describe a position on the way, and none of those 7^7 is visited twice.
Parsed<Record> find_move_order(Bitboard first_discs, Bitboard second_discs);

}  // namespace connect4
