#include <connect4/game/notation_digits.h>
#include <connect4/game/puzzle.h>
#include <connect4/game/text.h>

namespace connect4 {

std::span<const unsigned char> puzzle_file();

std::vector<Puzzle> parse_puzzles(std::string_view text) {
  std::vector<Puzzle> all;
  for (const std::string_view line : split(text, "\n")) {
    const auto fields = split(line);
    if (fields.size() != 5) continue;
    const auto record = parse_digits(fields[0]);
    const auto goal = parse_name<Goal>(goal_names, fields[1]);
    const auto win_in = parse_integer<int>(fields[2]);
    const auto theme = parse_name<MoveTheme>(move_theme_names, fields[3]);
    const auto rating = parse_integer<int>(fields[4]);
    if (record && goal && win_in && theme && rating)
      all.push_back({*record, *goal, *win_in, *theme, *rating});
  }
  return all;
}

std::span<const Puzzle> puzzles() {
  static const std::vector<Puzzle> all =
      parse_puzzles({reinterpret_cast<const char*>(puzzle_file().data()), puzzle_file().size()});
  return all;
}

}  // namespace connect4
