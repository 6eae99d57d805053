#include <connect4/game/notation.h>
#include <connect4/game/puzzle.h>
#include <connect4/game/text.h>

namespace connect4 {

std::span<const unsigned char> puzzle_file();

std::vector<Puzzle> parse_puzzles(std::string_view text) {
  const auto fields = split(text);
  std::vector<Puzzle> all;
  for (std::size_t at = 0; at + 2 < fields.size(); at += 3) {
    const auto record = parse_position(fields[at]);
    const auto win_in = parse_integer<int>(fields[at + 1]);
    const auto grade = parse_name<Grade>(grade_names, fields[at + 2]);
    if (record && win_in && grade) all.push_back({*record, *win_in, *grade});
  }
  return all;
}

std::span<const Puzzle> puzzles() {
  static const std::vector<Puzzle> all =
      parse_puzzles({reinterpret_cast<const char*>(puzzle_file().data()), puzzle_file().size()});
  return all;
}

}  // namespace connect4
