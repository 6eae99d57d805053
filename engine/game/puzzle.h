// The "win in N" puzzles that ship with the game.
#pragma once

#include <connect4/game/record.h>

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace connect4 {

// How hard the winning move is to see.
enum class Grade : std::uint8_t { easy, medium, hard };

inline constexpr std::array<std::string_view, 3> grade_names = {"easy", "medium", "hard"};

struct Puzzle {
  Record record;
  // The mover's discs, counting the one that makes four.
  int win_in = 0;
  Grade grade = Grade::easy;
};

// Lines of "MOVES WIN_IN GRADE", as the puzzle miner writes them.
std::vector<Puzzle> parse_puzzles(std::string_view text);

// The built-in list, easiest first.
std::span<const Puzzle> puzzles();

}  // namespace connect4
