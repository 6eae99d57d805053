#include <connect4/game/cell_names.h>
#include <connect4/game/notation.h>
#include <connect4/game/notation_annotations.h>
#include <connect4/game/notation_asides.h>
#include <connect4/game/notation_digits.h>
#include <connect4/game/notation_moves.h>
#include <connect4/game/notation_paste.h>
#include <connect4/game/notation_study.h>
#include <connect4/game/text.h>

#include <algorithm>
#include <cassert>

namespace connect4 {
namespace {

std::string in_braces(std::string_view comment) {
  std::string text = "{";
  for (const char symbol : comment) {
    if (contains("\\}", symbol)) text += '\\';
    text += symbol;
  }
  return text + '}';
}

std::string out_of_braces(std::string_view inside) {
  std::string text;
  for (std::size_t at = 0; at < inside.size(); ++at) {
    if (inside[at] == '\\' && at + 1 < inside.size() && contains("\\}", inside[at + 1])) ++at;
    text += inside[at];
  }
  return text;
}

// "2." for the third move, and "2..." for the fourth.
std::string move_number_text(int index) {
  return std::to_string((index / 2) + 1) + (side_to_move(index) == Side::first ? "." : "...");
}

// A second comment on a move joins the first.
std::optional<Refusal> add_comment(Study& study, const Record& move, std::string_view text) {
  const std::string tidy = tidy_comment(text);
  if (tidy.empty() || move.empty()) return std::nullopt;
  const auto known = std::ranges::find(study.comments, move, &Comment::move);
  if (known != study.comments.end()) {
    known->text.append(" ").append(tidy);
  } else {
    study.comments.push_back({move, tidy});
  }
  return check_comments(study.comments);
}

// A side line starts at any number, so they cannot be counted up as the main line's are.
std::string without_move_numbers(std::string_view moves) {
  std::string kept;
  for (const char symbol : moves) {
    const std::size_t digits_start = kept.find_last_not_of(digit_symbols) + 1;
    const bool ends_number = symbol == '.' && (digits_start == 0 || !is_letter(kept[digits_start - 1]));
    if (ends_number) kept.resize(digits_start);
    kept += symbol == '.' ? ' ' : symbol;
  }
  return kept;
}

// Adds what is in brackets to a study that has its main line.
class AsideReader {
 public:
  explicit AsideReader(Study& study) : study_(study) {}

  // `text` gives the moves of `line` that come after `start`.
  std::optional<Refusal> read(const AnnotatedLine& text, const Record& start, const Record& line, int depth) {
    for (const Aside& aside : text.asides) {
      const std::string_view before = std::string_view(text.moves).substr(0, aside.at);
      // The slash keeps the full stop of a last "2." from being taken for a sentence's.
      const Parsed<Record> so_far = read_run(std::string(before) + " /", start, depth);
      const int count = so_far ? so_far->size() : line.size();
      // A comment that comes before any move is on the first.
      const Record move = line.prefix(std::max(count, start.size() + 1));
      const auto refusal = aside.kind == Aside::Kind::comment
                               ? add_comment(study_, move, out_of_braces(aside.text))
                               : read_side_line(aside.text, before, move, depth + 1);
      if (refusal) return refusal;
    }
    return std::nullopt;
  }

 private:
  static Parsed<Record> read_run(std::string_view moves, const Record& start, int depth) {
    // Marks are told from missing moves more freely in a numbered game, which a side line is part of.
    const std::string numbered = (depth > 0 ? "1. " : "") + plain_text(moves);
    return read_moves(without_move_numbers(without_annotations(numbered)), start);
  }

  // A side line takes the place of the move before it, or follows that move if its number says so.
  static std::optional<Record> start_of(std::string_view moves, std::string_view before, const Record& move) {
    const std::string plain = plain_text(trimmed(moves));
    const std::size_t digit_count = std::min(plain.find_first_not_of(digit_symbols), plain.size());
    const Record replaced = move.prefix(move.size() - 1);
    if (digit_count == 0 || plain[digit_count] != '.') return replaced;
    const std::string number = plain.substr(0, digit_count + 1);
    // Some number every move, and not every pair.
    if (move.size() > 1 && number == std::to_string(move.size()) + '.' && before.find(number) != absent)
      return replaced;
    const bool has_ellipsis = trimmed(std::string_view(plain).substr(number.size())).starts_with('.');
    if (number + (has_ellipsis ? ".." : "") == move_number_text(move.size())) return move;
    if (move_number_text(replaced.size()).starts_with(number)) return replaced;
    return std::nullopt;
  }

  std::optional<Refusal> read_side_line(std::string_view inside, std::string_view before, const Record& move,
                                        int depth) {
    // The brackets are counted, so that a text of nothing else is soon refused.
    if (auto refusal = check_line_count(++line_count_)) return refusal;
    Refusal unplayable = Refusal{Cause::bad_side_line}.with("move", move.size());
    const AnnotatedLine text = split_asides(inside);
    if (depth > cell_count || text.moves.size() > position_limit_bytes) return unplayable;
    const std::optional<Record> start = start_of(text.moves, before, move);
    if (!start) return unplayable;
    const Parsed<Record> line = read_run(text.moves, *start, depth);
    if (line && *line != *start) {
      add_side_line(study_.lines, *line);
      return read(text, *start, *line, depth);
    }
    // Round brackets also hold remarks and results.
    const bool is_remark = line || without_annotations('(' + plain_text(text.moves) + ')').empty();
    return is_remark ? add_comment(study_, move, inside) : unplayable;
  }

  Study& study_;
  std::size_t line_count_ = 1;
};

Parsed<StudyReading> read_pasted_link(std::string_view text, const Reading& position) {
  const auto field = [&](std::string_view name) { return link_field(text, name).value_or(""); };
  const Parsed<Study> study = read_linked_study(position.record, field("lines"), field("comments"));
  if (!study) return study.refusal();
  const int shown = std::max(parse_integer<int>(field("move")).value_or(cell_count), 0);
  return StudyReading{*study, position.record.prefix(shown), position.note};
}

}  // namespace

std::string to_annotated_text(const Study& study) {
  assert(!study.lines[0].empty() || study.lines.size() == 1);
  std::string text;
  bool was_interrupted = false;
  for (const auto& [move, depth, opens, closes] : list_moves(study.lines)) {
    const int index = move.size() - 1;
    if (!text.empty()) text += ' ';
    if (opens) text += '(';
    if (opens || was_interrupted || side_to_move(index) == Side::first) text += move_number_text(index) + ' ';
    text += cell_names(move.last_disc()).front();
    const std::string_view comment = comment_on(study.comments, move);
    if (!comment.empty()) text += ' ' + in_braces(comment);
    text.append(closes, ')');
    was_interrupted = closes > 0 || !comment.empty();
  }
  return text;
}

Parsed<StudyReading> read_study(std::string_view text) {
  const Parsed<Reading> position = read_position(text);
  if (!position) return position.refusal();
  const std::optional<AnnotatedLine> game = split_numbered_game(text);
  if (!game || position->record.empty()) return read_pasted_link(text, *position);
  Study study{.lines = {position->record}};
  if (const auto refusal = AsideReader(study).read(*game, {}, position->record, 0)) return *refusal;
  return StudyReading{study, position->record, position->note};
}

Parsed<Study> read_linked_study(const Record& position, std::string_view lines, std::string_view comments) {
  const std::vector<std::string_view> items = split(lines, ", ");
  if (const auto refusal = check_line_count(items.size())) return *refusal;
  std::vector<Record> listed;
  for (const std::string_view item : items) {
    const std::optional<Record> line = parse_digits(item);
    if (!line) return Refusal{Cause::bad_study_link};
    listed.push_back(*line);
  }
  const bool is_main = listed.empty() || (!position.empty() && std::ranges::count(listed, position) == 0);
  Study study{.lines = {is_main ? position : listed[0]}};
  for (const Record& line : listed) add_side_line(study.lines, line);
  if (const auto refusal = check_line_count(study.lines.size())) return *refusal;

  for (const std::string_view item : split(comments, ",")) {
    const std::size_t colon = item.find(':');
    const std::optional<Record> move = parse_digits(trimmed(item.substr(0, colon)));
    const auto has_move = [&](const Record& line) { return line.starts_with(*move); };
    if (colon == absent || !move || std::ranges::none_of(study.lines, has_move))
      return Refusal{Cause::bad_study_link};
    if (const auto refusal = add_comment(study, *move, unescape_comment(item.substr(colon + 1))))
      return *refusal;
  }
  return study;
}

std::string escape_comment(std::string_view text) {
  constexpr std::string_view hex_digits = escaped_symbols.substr(0, 16);
  std::string escaped;
  for (const char symbol : text) {
    const auto byte = static_cast<unsigned char>(symbol);
    if (symbol == ' ') {
      escaped += '_';
    } else if (contains(escaped_symbols, symbol) && !contains("_~", symbol)) {
      escaped += symbol;
    } else {
      escaped += {'~', hex_digits[byte / 16], hex_digits[byte % 16]};
    }
  }
  return escaped;
}

std::string unescape_comment(std::string_view escaped) {
  return decoded(escaped, {.byte = '~', .space = '_'});
}

}  // namespace connect4
