#include <connect4/game/notation.h>
#include <connect4/game/notation_paste.h>
#include <connect4/game/score.h>
#include <connect4/game/text.h>

#include <algorithm>
#include <vector>

namespace connect4 {
namespace {

constexpr std::string_view wrappers = " \"'`[](){}";
constexpr std::string_view separators = " \"'`[](){},;-/|";

bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }
bool is_letter(char symbol) { return symbol >= 'a' && symbol <= 'z'; }
bool contains(std::string_view text, char symbol) { return text.find(symbol) != std::string_view::npos; }

// A benchmark line is a position and its score. Any other text is returned whole.
std::string_view without_score(std::string_view text) {
  const auto fields = split(text, " ,;\"");
  if (fields.size() != 2 || (fields[0].size() == 1 && fields[1].size() == 1)) return text;
  if (!std::ranges::all_of(fields[0], is_digit) && !std::ranges::all_of(fields[0], is_letter)) return text;
  const auto score = parse_integer<int>(fields[1].substr(fields[1].starts_with('+') ? 1 : 0));
  return score && *score >= -Score::limit && *score <= Score::limit ? fields[0] : text;
}

// Plays the moves of a plain text. Each step consumes some of it, and returns a cause if it cannot.
class MoveReader {
 public:
  explicit MoveReader(std::string_view text) : text_(text) {}

  Parsed<Record> read() {
    while (at_ < text_.size()) {
      if (auto refusal = step()) return *refusal;
    }
    if (record_.empty() && text_.find_first_not_of(wrappers) != std::string_view::npos) {
      return Refusal{Cause::no_moves};
    }
    return record_;
  }

 private:
  char peek(std::size_t index) const { return index < text_.size() ? text_[index] : ' '; }
  Refusal fault(Cause cause) const { return Refusal{cause}.with("move", record_.size() + 1); }

  std::optional<Refusal> step() {
    const char symbol = text_[at_];
    if (is_digit(symbol)) return read_digits();
    if (is_letter(symbol)) return read_cell();
    if (symbol == '-' && is_digit(peek(at_ + 1)) && contains(" ,;[(", peek(at_ - 1))) {
      return fault(Cause::negative_column);
    }
    if (!contains(separators, symbol)) return fault(Cause::expected_column);
    ++at_;
    return {};
  }

  std::optional<Refusal> read_digits() {
    const std::size_t start = at_;
    while (is_digit(peek(at_))) ++at_;
    const std::string_view digits = text_.substr(start, at_ - start);
    if (skip_move_number(digits)) return {};
    if (has_letters_) return fault(Cause::mixed_columns);
    // In "4, 4, 12" the last item is one move, where "44, 53" is two moves an item.
    if (has_lone_digit_ && digits.size() == 2 && contains(text_, ',')) return no_such_column(digits);
    has_lone_digit_ = has_lone_digit_ || digits.size() == 1;
    for (std::size_t index = 0; index < digits.size(); ++index) {
      const std::string_view name = digits.substr(index, 1);
      if (auto refusal = play(name[0] - '1', name)) return refusal;
    }
    return {};
  }

  // The "1." and "2." of "1. d1 d2 2. e1", which start the text and count up with moves between them.
  bool skip_move_number(std::string_view digits) {
    if (!contains(".):", peek(at_)) || digits != std::to_string(move_numbers_ + 1)) return false;
    const bool in_place = move_numbers_ == 0 ? at_ == 1 : record_.size() >= move_numbers_;
    if (!in_place) return false;
    ++move_numbers_;
    ++at_;
    return true;
  }

  // A letter, and maybe the row that its disc lands on.
  std::optional<Refusal> read_cell() {
    const std::string_view name = text_.substr(at_++, 1);
    const int column = name[0] - 'a';
    if (column < column_count && !record_.empty() && !has_letters_) {
      return fault(Cause::mixed_columns);
    }
    has_letters_ = true;
    if (is_digit(peek(at_)) && record_.can_play(column)) {
      const std::string row = row_text(record_.position().height(column));
      const char given = text_[at_++];
      if (given != row[0]) {
        return fault(Cause::wrong_row).with("column", name).with("row", row).with("given", given - '0');
      }
    }
    return play(column, name);
  }

  std::optional<Refusal> play(int column, std::string_view name) {
    if (record_.play(column)) return {};
    if (record_.is_over()) return Refusal{Cause::game_ended}.with("move", record_.size());
    if (column < 0 || column >= column_count) return no_such_column(name);
    return fault(Cause::column_full).with("column", name);
  }

  Refusal no_such_column(std::string_view name) const {
    if (name != "0") return fault(Cause::no_such_column).with("column", name);
    return fault(text_.find_first_of("789") == std::string_view::npos ? Cause::zero_based
                                                                      : Cause::column_zero);
  }

  std::string_view text_;
  std::size_t at_ = 0;
  Record record_;
  int move_numbers_ = 0;
  bool has_letters_ = false;
  bool has_lone_digit_ = false;
};

}  // namespace

std::string column_text(int column) { return std::to_string(column + 1); }
std::string row_text(int row) { return std::to_string(row + 1); }

std::optional<int> parse_column(std::string_view text) {
  if (text.size() != 1 || text[0] < '1' || text[0] >= '1' + column_count) return std::nullopt;
  return text[0] - '1';
}

std::string to_text(const Record& record) {
  std::string text;
  for (int index = 0; index < record.size(); ++index) text += static_cast<char>('1' + record[index]);
  return text;
}

Parsed<Record> parse_position(std::string_view text) {
  if (text.size() > position_limit_bytes) {
    return Refusal{Cause::text_too_long}.with("limit", position_limit_bytes);
  }
  const Parsed<std::string> plain = plain_moves(text);
  if (!plain) return plain.refusal();
  return MoveReader(without_score(*plain)).read();
}

}  // namespace connect4
