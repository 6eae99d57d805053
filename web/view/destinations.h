// The buttons that lead to other screens, which the welcome dialog and the menu both offer.
#pragma once

#include <connect4/app/games_screen.h>
#include <connect4/app/ladder_screen.h>
#include <connect4/app/lesson_screen.h>
#include <connect4/app/puzzle_screen.h>
#include <connect4/app/results_screen.h>
#include <connect4/view/controls.h>

namespace connect4 {

inline Button games_button() {
  return {.name = Message::my_games, .icon = Icon::games, .action = Go{games_place()}};
}
inline Button results_button() {
  return {.name = Message::results,
          .icon = Icon::graph,
          .action = Go{{.mode = std::string(ResultsScreen::mode)}}};
}
inline Button opponents_button() {
  return {.name = Message::opponents,
          .icon = Icon::flag,
          .action = Go{{.mode = std::string(LadderScreen::mode)}}};
}
inline Button puzzles_button() {
  return {.name = Message::puzzles, .icon = Icon::puzzle, .action = Go{puzzle_place(any_topic)}};
}
inline Button learn_button() {
  return {.name = Message::learn, .icon = Icon::book, .action = Go{lesson_place()}};
}
inline Button help_button() {
  return {.name = Message::help, .icon = Icon::hint, .action = Go{lesson_place(first_lesson)}};
}

}  // namespace connect4
