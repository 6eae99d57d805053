// The positions in a file: one a line, one a row of a table, or several lines each, as grids and published
// games.
#pragma once

#include <connect4/game/notation.h>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "input_lines.h"
#include "table.h"

namespace connect4::cli {

struct Entry {
  // Of its first line, or among the arguments.
  std::int64_t number = 0;
  // How far through the input it ends, in bytes or in arguments.
  std::int64_t end_offset = 0;
  Parsed<Reading> reading;
};

// It waits for more input only in the middle of a position, so that a program can ask and be answered by
// turns.
class PositionReader {
 public:
  // The name may be empty.
  PositionReader(LineReader& lines, std::string column_name)
      : lines_(lines), column_name_(std::move(column_name)) {}

  // Ends the program if the input is a table without the column.
  std::optional<Entry> next();

 private:
  void find_header();
  bool is_filler(const Line& line);
  Entry take_row();
  Entry take_position();
  Parsed<Reading> read_among_neighbours(std::string_view text);

  // Each counts the next lines that make one position, which is 1 unless it is of that kind.
  std::size_t row_lines();
  std::size_t grid_lines();
  std::size_t game_lines();

  LineReader& lines_;
  std::string column_name_;
  std::optional<Table> table_;
  bool has_begun_ = false;
  // Of the last few positions.
  std::deque<std::string> recent_lines_;
  // The line after a grid may still be its border or its columns' numbers.
  std::int64_t line_under_grid_ = 0;
};

}  // namespace connect4::cli
