// The course: short lessons that are played on the board. Their words are in the game's catalogue.
#pragma once

#include <connect4/game/record.h>

#include <bitset>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// The player has the move at `start`, and the other side's moves are those of `line`.
struct LessonStep {
  // The move to make is shown. Otherwise it is an exercise.
  bool is_guided = false;
  Record start{};
  // `start`, and the moves of the step.
  Record line{};
  // The right first moves. If there are several, the line is one move long.
  std::bitset<column_count> answers{};
  // Threats to ring, each with its four, or a cell whose every possible four is drawn.
  Bitboard marks = 0;
  Bitboard crossroads = 0;
  // Keys of the messages that set the task, and that say what it showed.
  std::string task{};
  std::string done{};
  // What makes a move right, and the theme that the words name. Tests prove both.
  std::string claim{};
  std::string theme{};

  // Of a move on a board that lies on the line.
  bool accepts(const Record& board, int column) const;
};

struct Lesson {
  std::string name;
  std::vector<LessonStep> steps;
};

// The text of engine/data/lessons.txt, which describes its own format. A line that cannot be read is left
// out.
std::vector<Lesson> parse_lessons(std::string_view text);

// The built-in course, in its order.
std::span<const Lesson> lessons();

}  // namespace connect4
