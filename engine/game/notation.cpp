#include <connect4/game/notation.h>
#include <connect4/game/text.h>

namespace connect4 {

std::string column_text(int column) { return std::to_string(column + 1); }
std::string row_text(int row) { return std::to_string(row + 1); }

std::optional<int> parse_column(std::string_view text) {
  if (text.size() != 1 || text[0] < '1' || text[0] >= '1' + column_count) return std::nullopt;
  return text[0] - '1';
}

std::string to_text(const Record& record) {
  std::string text;
  for (int index = 0; index < record.size(); ++index) text += column_text(record[index]);
  return text;
}

Parsed<Record> parse_position(std::string_view text) {
  if (text.size() > position_limit_bytes) return Refusal{"the text is too long for a position"};
  Record record;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const auto column = parse_column(text.substr(index, 1));
    if (!column || !record.play(*column)) return Refusal{"move " + std::to_string(index + 1) + " is illegal"};
  }
  return record;
}

}  // namespace connect4
