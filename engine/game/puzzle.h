// The puzzles that ship with the game.
#pragma once

#include <connect4/game/explanation.h>
#include <connect4/game/record.h>

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace connect4 {

enum class Goal : std::uint8_t {
  win,   // As soon as can be. Only one first move does.
  hold,  // Every move but one loses.
};

inline constexpr std::array<std::string_view, 2> goal_names = {"win", "hold"};

struct Puzzle {
  Record record;
  Goal goal = Goal::win;
  // The winner's discs, counting the one that makes four. In a defence they are the opponent's, after the
  // wrong move that lasts longest.
  int win_in = 0;
  // How the win comes about or, in a defence, how most of the wrong moves lose.
  MoveTheme theme = MoveTheme::missed_win;
  // A computer opponent with this rating solves it half of the time.
  int rating = 0;
};

// Lines of "MOVES GOAL WIN_IN THEME RATING". One that cannot be read is left out.
std::vector<Puzzle> parse_puzzles(std::string_view text);

// The built-in list. Puzzles are only ever added at its end, so each keeps its number.
std::span<const Puzzle> puzzles();

}  // namespace connect4
