#include <connect4/game/notation.h>
#include <connect4/game/notation_moves.h>
#include <connect4/game/text.h>

namespace connect4 {
namespace {

constexpr std::string_view move_separators = " \t\n\"'`[](){},;-/|";

// Plays the moves of a plain text. Each step consumes some of it, and returns a refusal if it cannot.
class MoveReader {
 public:
  MoveReader(std::string_view text, const Record& start)
      : text_(text), record_(start), start_count_(start.size()) {}

  Parsed<Record> read() {
    while (at_ < text_.size()) {
      if (auto refusal = step()) return *refusal;
    }
    return record_;
  }

 private:
  char peek(std::size_t index) const { return index < text_.size() ? text_[index] : ' '; }
  Refusal fault(Cause cause) const { return Refusal{cause}.with("move", record_.size() + 1); }

  std::optional<Refusal> step() {
    const char symbol = text_[at_];
    if (is_digit(symbol)) return read_digits();
    if (is_at_word()) return Refusal{Cause::not_a_position};
    if (is_letter(symbol)) return read_cell();
    if (symbol == '-' && is_digit(peek(at_ + 1)) && contains(" \t\n,;[(", peek(at_ - 1))) {
      return fault(Cause::negative_column);
    }
    if (move_numbers_ > 0 && is_ellipsis(at_)) {
      while (peek(at_) == '.') ++at_;
      return {};
    }
    if (!contains(move_separators, symbol)) return fault(Cause::expected_column);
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
  // "1..." takes a number up again after a comment, and a number needs no full stop before a cell.
  bool skip_move_number(std::string_view digits) {
    const char mark = peek(at_);
    const bool is_before_cell = mark == ' ' && is_letter(peek(at_ + 1)) && is_digit(peek(at_ + 2));
    if (move_numbers_ == 0) {
      // The bracket of "(1)" closes a move.
      const bool is_marked = is_before_cell || contains(".:", mark) || (mark == ')' && at_ == 1);
      if (digits != "1" || !is_marked || !record_.empty() || is_ellipsis(at_)) return false;
      number_mark_ = mark;
    } else if (mark != number_mark_ && !is_before_cell) {
      return false;
    }
    const bool is_next = digits == std::to_string(move_numbers_ + 1) && record_.size() >= move_numbers_;
    const bool is_taken_up =
        digits == std::to_string(move_numbers_) && (is_ellipsis(at_) || is_ellipsis(at_ + 2));
    if (!is_next && !is_taken_up) return false;
    if (is_next) ++move_numbers_;
    ++at_;
    return true;
  }

  bool is_ellipsis(std::size_t index) const { return peek(index) == '.' && peek(index + 1) == '.'; }

  // One letter that is no column is a slip, as in "ddh". Two make a word.
  bool is_at_word() const {
    int foreign_letters = 0;
    for (std::size_t index = at_; is_letter(peek(index)); ++index)
      foreign_letters += text_[index] > 'g' ? 1 : 0;
    return foreign_letters > 1;
  }

  // A letter, and maybe the row that its disc lands on.
  std::optional<Refusal> read_cell() {
    const std::string_view name = text_.substr(at_++, 1);
    const int column = name[0] - 'a';
    if (column < column_count && record_.size() > start_count_ && !has_letters_) {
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
  int start_count_;
  int move_numbers_ = 0;
  char number_mark_ = 0;
  bool has_letters_ = false;
  bool has_lone_digit_ = false;
};

}  // namespace

Parsed<Record> read_moves(std::string_view text, const Record& start) {
  return MoveReader(text, start).read();
}

}  // namespace connect4
