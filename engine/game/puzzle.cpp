#include <connect4/game/notation.h>
#include <connect4/game/puzzle.h>
#include <connect4/game/text.h>

#include <vector>

namespace connect4 {

// Lines of "MOVES WIN_IN GRADE", written by the puzzle miner.
std::span<const unsigned char> puzzle_file();

namespace {

std::vector<Puzzle> read_puzzles() {
  const auto bytes = puzzle_file();
  const auto fields = split({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  std::vector<Puzzle> all;
  for (std::size_t at = 0; at + 2 < fields.size(); at += 3) {
    const auto record = parse_position(fields[at]);
    const auto win_in = parse_integer<int>(fields[at + 1]);
    const auto grade = parse_name<Grade>(grade_names, fields[at + 2]);
    if (record && win_in && grade) all.push_back({*record, *win_in, *grade});
  }
  return all;
}

}  // namespace

std::span<const Puzzle> puzzles() {
  static const std::vector<Puzzle> all = read_puzzles();
  return all;
}

}  // namespace connect4
