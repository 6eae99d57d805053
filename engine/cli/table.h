// A table with a header, as spreadsheets, scripts and people write one, and its column of positions.
#pragma once

#include <connect4/game/parsed.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4::cli {

class Table {
 public:
  // If the line is a header that has the column. Without a name, it is "position", "moves" or the like.
  static std::optional<Table> from_header(std::string_view line, std::string_view column_name);

  // Then the rows are like any other lines.
  bool has_one_column() const { return header_.size() == 1; }

  // Whether the row ends inside quotes, and so goes on in the next line.
  bool is_unfinished(std::string_view row) const;
  // An empty row, a rule, a comment, the totals, or the header again.
  bool is_filler(std::string_view row) const;
  Parsed<std::string> position_in(std::string_view row) const;

 private:
  Table(char delimiter, std::vector<std::string> header, std::size_t column)
      : delimiter_(delimiter), header_(std::move(header)), column_(column) {}

  char delimiter_;
  std::vector<std::string> header_;
  std::size_t column_;
};

// Whether the lines look like a header, of any names, and a row.
bool starts_table(std::string_view first_line, std::string_view second_line);

}  // namespace connect4::cli
