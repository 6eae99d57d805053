// The buttons that lead to other screens, which the welcome dialog and the menu both offer.
#pragma once

#include <connect4/app/games_screen.h>
#include <connect4/app/puzzle_screen.h>
#include <connect4/view/controls.h>

namespace connect4 {

inline Button games_button() {
  return {.name = Message::my_games, .icon = Icon::games, .action = Go{games_place()}};
}
inline Button puzzles_button() {
  return {.name = Message::puzzles, .icon = Icon::puzzle, .action = Go{puzzle_place()}};
}

}  // namespace connect4
