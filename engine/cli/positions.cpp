#include "positions.h"

#include <connect4/game/notation_asides.h>
#include <connect4/game/notation_grid.h>
#include <connect4/game/notation_paste.h>
#include <connect4/game/study.h>
#include <connect4/game/text.h>

#include <algorithm>

namespace connect4::cli {
namespace {

// The most lines for a title and a header, and for a grid with its borders.
constexpr std::size_t lookahead_lines = 20;

bool is_position(std::string_view text) { return static_cast<bool>(read_position(text, LastNumber::score)); }

// A grid's border, or a row of its empty cells.
bool is_dashes(const Line& line) { return consists_of(line.text, " |-_") && !consists_of(line.text, " |"); }

bool is_row_with_discs(const Line* line) {
  return line != nullptr && !is_dashes(*line) && grid_line(plain_text(line->text)) == GridLine::row;
}

// Whether the lines so far have all of a board's cells.
bool is_whole_grid(std::string_view plain) {
  const auto board = read_grid(plain);
  return board && (*board || (board->refusal().cause != Cause::board_size &&
                              board->refusal().cause != Cause::board_row));
}

// [Event "Club night"]
bool is_tag(std::string_view line) {
  line = trimmed(line);
  return line.size() > 1 && line[0] == '[' && line[1] >= 'A' && line[1] <= 'Z' && line.ends_with("\"]");
}

// The 2 of "2. e1 c1". In "2. 4453" it may as well number the lines of a list.
std::optional<int> first_move_number(std::string_view line) {
  const std::string plain = plain_text(trimmed(line));
  const auto words = split(plain, " \t.");
  if (words.size() < 2 || words[1].size() < 2 || !is_letter(words[1][0]) || !is_digit(words[1][1]))
    return std::nullopt;
  return parse_integer<int>(words[0]);
}

// A comment, a side line, or the reply to the first move after either.
bool resumes_game(std::string_view line) {
  line = trimmed(line);
  return line.starts_with('{') || line.starts_with('(') || line.starts_with("1...");
}

// The UCI data set's cells by name, whose rows are boards.
bool names_every_cell(std::string_view line) {
  const std::string plain = plain_text(line);
  const auto names = split(plain, " \t,;\"");
  return names.size() >= cell_count && names[0] == "a1" && names[1] == "a2" && names[cell_count - 1] == "g6";
}

// A spreadsheet keeps 15 digits of a number, and saves a longer one as 2.25258E+36.
Parsed<Reading> read_field(std::string_view text) {
  const std::size_t exponent = text.find("E+");
  const bool is_rounded = exponent != absent && exponent > 0 && is_digit(text[exponent - 1]) &&
                          !contains(text.substr(0, exponent), '{');
  return is_rounded ? Refusal{Cause::rounded_number} : read_position(text);
}

// "44 5" is a benchmark line. "44,5" may be one that a spreadsheet saved, so it is read as one, with a note.
Parsed<Reading> read_line(std::string_view text) {
  Parsed<Reading> reading = read_field(text);
  const bool could_be_moves = !reading && reading.refusal().cause == Cause::moves_or_score;
  if (could_be_moves) reading = read_position(text, LastNumber::score);
  if (!reading || !reading->stated_score) return reading;
  Reading benchmark = *reading;
  benchmark.note.reset();
  if (could_be_moves && !consists_of(plain_text(text), "0123456789 \t")) {
    benchmark.note = Refusal{Cause::taken_as_score}.with("score", benchmark.stated_score->value());
  }
  return benchmark;
}

std::vector<std::string_view> fields_of(std::string_view line) { return split(line, " \t,;|\""); }

bool is_all_single_digits(std::string_view line) {
  const auto fields = fields_of(line);
  return fields.size() > 1 &&
         std::ranges::all_of(fields, [](auto field) { return field.size() == 1 && is_digit(field[0]); });
}

}  // namespace

std::optional<Entry> PositionReader::next() {
  while (const Line* line = lines_.peek(0, Wait::yes)) {
    if (!has_begun_) {
      find_header();
      line = lines_.peek(0, Wait::yes);
      if (line == nullptr) break;
    }
    if (is_filler(*line)) {
      lines_.take(1);
      continue;
    }
    Entry entry = table_ ? take_row() : take_position();
    has_begun_ = has_begun_ || entry.reading;
    return entry;
  }
  return std::nullopt;
}

// What stands above a header is its title.
void PositionReader::find_header() {
  const bool is_required = !column_name_.empty();
  bool is_some_table = false;
  for (std::size_t index = 0; index < lookahead_lines; ++index) {
    const Line* const line = lines_.peek(index, is_required ? Wait::yes : Wait::no);
    if (line == nullptr || (!is_required && is_position(line->text))) break;
    auto table = Table::from_header(line->text, column_name_);
    if (table || (!is_required && names_every_cell(line->text))) {
      lines_.take(index + 1);
      if (table && !table->has_one_column()) table_ = std::move(table);
      // A single word, such as "Positions", may be a title too.
      has_begun_ = table_ || is_required;
      if (!has_begun_) find_header();
      return;
    }
    const Line* const below = lines_.peek(index + 1, Wait::no);
    is_some_table = is_some_table || (below != nullptr && starts_table(line->text, below->text));
  }
  if (is_required) fail("no header has a column named " + column_name_);
  if (is_some_table) fail("the table has no column named position or moves; choose one with --column NAME");
}

bool PositionReader::is_filler(const Line& line) {
  if (table_) return table_->is_filler(line.text);
  if (line.number == line_under_grid_ &&
      (is_dashes(line) || grid_line(plain_text(line.text)) == GridLine::frame)) {
    ++line_under_grid_;
    return true;
  }
  return line.text.starts_with('#') || line.text.starts_with("```") ||
         (consists_of(line.text, " ,;") && grid_lines() == 1);
}

Entry PositionReader::take_row() {
  const Line row = lines_.take(row_lines());
  const Parsed<std::string> text = table_->position_in(row.text);
  return {row.number, row.end_offset, text ? read_field(*text) : text.refusal()};
}

Entry PositionReader::take_position() {
  const std::size_t grid_size = grid_lines();
  const std::size_t count = grid_size > 1 ? grid_size : game_lines();
  if (grid_size > 1) line_under_grid_ = lines_.peek(count - 1, Wait::no)->number + 1;
  const Line line = lines_.take(count);
  Entry entry{line.number, line.end_offset,
              is_all_single_digits(line.text) ? read_among_neighbours(line.text) : read_line(line.text)};
  if (recent_lines_.size() == lookahead_lines) recent_lines_.pop_front();
  recent_lines_.push_back(line.text);
  return entry;
}

// "7 2" and "4,2,2" are moves, unless the lines around them show a file of benchmark lines or a table.
Parsed<Reading> PositionReader::read_among_neighbours(std::string_view text) {
  const auto fields = fields_of(text);
  std::vector<std::string_view> neighbours(recent_lines_.begin(), recent_lines_.end());
  for (std::size_t index = 0; index < lookahead_lines; ++index) {
    if (const Line* const line = lines_.peek(index, Wait::no)) neighbours.emplace_back(line->text);
  }
  for (const std::string_view neighbour : neighbours) {
    if (is_all_single_digits(neighbour) || fields_of(neighbour).size() != fields.size()) continue;
    Parsed<Reading> other = read_line(neighbour);
    if (!other && other.refusal().cause == Cause::table_row) return other;
    if (!other || !other->stated_score || fields.size() != 2) continue;
    const Parsed<Record> record = parse_position(fields[0]);
    if (record) return Reading{.record = *record, .stated_score = parse_score(fields[1])};
  }
  Parsed<Reading> reading = read_line(text);
  if (!reading || reading->record.size() != 2) return reading;
  return Reading{reading->record, Refusal{Cause::taken_as_moves}.with("moves", to_text(reading->record))};
}

std::size_t PositionReader::row_lines() {
  std::string text;
  for (std::size_t count = 0; text.size() <= position_limit_bytes; ++count) {
    const Line* const line = lines_.peek(count, Wait::yes);
    if (line == nullptr) break;
    text += line->text + '\n';
    if (!table_->is_unfinished(text)) return count + 1;
  }
  return 1;
}

// "1234567" and "1212121" are games as well as lines of a grid. Lines that are all games stay apart.
std::size_t PositionReader::grid_lines() {
  std::string plain;
  bool are_games = true;
  bool has_dashes = false;
  std::size_t count = 0;
  for (std::int64_t last_number = 0, spacing = 0; count < lookahead_lines; ++count) {
    const Line* const line = lines_.peek(count, are_games ? Wait::no : Wait::yes);
    if (line == nullptr || (count > 1 && line->number - last_number != spacing)) break;
    const std::string plain_line = plain_text(line->text);
    if (grid_line(plain_line) == GridLine::none) break;
    spacing = line->number - last_number;
    last_number = line->number;
    plain += plain_line + '\n';
    are_games = are_games && is_position(line->text);
    has_dashes = has_dashes || is_dashes(*line);
    if (are_games || !is_whole_grid(plain)) continue;
    // If another row follows, the dashes that were counted as a row were a border.
    const Line* const below = has_dashes ? lines_.peek(count + 1, Wait::no) : nullptr;
    if (!is_row_with_discs(below) || below->number != last_number + spacing) return count + 1;
    has_dashes = false;
  }
  return !are_games && read_grid(plain) ? count : 1;
}

// A published game: any tags, and then moves up to a blank line or the next game.
std::size_t PositionReader::game_lines() {
  const Line* last = lines_.peek(0, Wait::no);
  const bool has_tags = is_tag(last->text);
  if (!has_tags && first_move_number(last->text) != 1) return 1;
  std::string text = last->text;
  // A bracket that is never closed must not take the positions after it along.
  std::size_t closed_count = 1;
  for (std::size_t count = 1; count <= closed_count + lookahead_lines; ++count) {
    const bool is_open = split_asides(text).has_open_bracket;
    if (!is_open) closed_count = count;
    const bool is_in_tags = is_tag(last->text);
    const Line* const line = lines_.peek(count, is_in_tags ? Wait::yes : Wait::no);
    if (line == nullptr || text.size() > study_limit_bytes) break;
    const auto number = first_move_number(line->text);
    const bool is_more =
        is_open || resumes_game(line->text) || (number ? number != 1 : has_tags && !is_tag(line->text));
    if (!is_in_tags && (!is_more || line->number != last->number + 1)) break;
    text.append("\n").append(line->text);
    last = line;
  }
  return closed_count;
}

}  // namespace connect4::cli
