// The layout of a way in: a card, with a picture of the board beside it, above it or behind it.
#pragma once

#include <connect4/view/dialog.h>
#include <connect4/view/stage.h>

namespace connect4 {

struct CardByBoard {
  Rect card;
  BoardPlace board;
  bool is_board_in_view = false;
};

// Under a dialog, the card is left out.
CardByBoard add_card_by_board(Composer& out, Message title, const DialogFill& fill);

}  // namespace connect4
