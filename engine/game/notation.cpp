#include <connect4/game/notation.h>
#include <connect4/game/notation_annotations.h>
#include <connect4/game/notation_asides.h>
#include <connect4/game/notation_digits.h>
#include <connect4/game/notation_grid.h>
#include <connect4/game/notation_moves.h>
#include <connect4/game/notation_paste.h>
#include <connect4/game/study.h>
#include <connect4/game/text.h>

#include <algorithm>
#include <vector>

namespace connect4 {
namespace {

constexpr std::string_view wrappers = " \t\n\"'`[](){}";
constexpr std::string_view field_separators = " \t\n\"'`[](){},;|";

using Fields = std::vector<std::string_view>;

// A run of moves and then numbers, as in "44 53", "4453 -2" and "141,2,2". No fields for any other text.
Fields numeric_fields(std::string_view text) {
  Fields fields = split(text, field_separators);
  if (fields.size() < 2 || !(consists_of(fields[0], digit_symbols) || consists_of(fields[0], "abcdefg")))
    return {};
  for (std::size_t index = 1; index < fields.size(); ++index) {
    if (!consists_of(fields[index], "0123456789+-.") || !is_digit(fields[index].back())) return {};
  }
  return fields;
}

// Moves come in groups of one size, "44 53 1", or as a spreadsheet groups a number, "4,453".
bool is_evenly_grouped(const Fields& fields) {
  bool is_even = fields.back().size() <= fields[0].size();
  bool is_in_thousands = fields[0].size() <= 3;
  for (std::size_t index = 1; index < fields.size(); ++index) {
    is_even = is_even && (fields[index].size() == fields[0].size() || index + 1 == fields.size());
    is_in_thousands = is_in_thousands && fields[index].size() == 3;
  }
  return is_even || is_in_thousands;
}

bool is_table_row(std::string_view text, const Fields& fields) {
  if (fields.empty()) return false;
  // "4, 4, 12" is a list with a slip in it.
  const auto is_short = [](auto field) { return field.size() <= 2; };
  const auto is_negative = [](auto field) { return field[0] == '-'; };
  if (fields[0].size() == 1 && std::ranges::all_of(fields, is_short))
    return fields.size() > 2 && std::ranges::any_of(fields, is_negative) &&
           text.find_first_of(",;|\t") != absent;
  const auto is_score = [](auto field) { return field[0] == '-' || parse_score(field); };
  const bool ends_in_scores = fields.size() > 2 && std::all_of(fields.begin() + 1, fields.end(), is_score);
  if (text.find_first_of(",;|\t") != std::string_view::npos)
    return ends_in_scores || !is_evenly_grouped(fields);
  // People space moves as they please, so with spaces alone it takes more.
  const bool has_rows = contains(text, '\n') && contains(text, ' ');
  return (ends_in_scores || has_rows) && !is_evenly_grouped(fields);
}

Parsed<Reading> read_scored(const Fields& fields, Score score, LastNumber last_number) {
  const Parsed<Record> record = read_moves(fields[0]);
  if (!record) return record.refusal();
  const std::string all = std::string(fields[0]).append(fields[1]);
  if (last_number == LastNumber::unknown && parse_digits(all)) {
    return Refusal{Cause::moves_or_score}
        .with("all", all)
        .with("moves", fields[0])
        .with("score", score.value());
  }
  return Reading{*record, Refusal{Cause::score_ignored}.with("score", score.value()), score};
}

Parsed<Reading> read_game(std::string_view plain, LastNumber last_number) {
  const std::string text = without_annotations(plain);
  const Fields fields = numeric_fields(text);
  if (fields.size() == 2 && fields[0].size() + fields[1].size() > 2) {
    if (const auto score = parse_score(fields[1])) return read_scored(fields, *score, last_number);
  }
  if (is_table_row(text, fields)) return Refusal{Cause::table_row};
  const Parsed<Record> record = read_moves(text);
  if (!record) return record.refusal();
  if (record->empty() && !consists_of(plain, wrappers)) return Refusal{Cause::no_moves};
  return Reading{*record};
}

// Side lines and comments, in brackets or in a link, may make a text longer than a position's.
bool may_be_study(std::string_view text) {
  return text.find_first_of("({") != absent || text.find("&lines=") != absent ||
         text.find("&comments=") != absent;
}

}  // namespace

std::string column_text(int column) { return std::to_string(column + 1); }
std::string row_text(int row) { return std::to_string(row + 1); }

std::optional<int> parse_column(std::string_view text) {
  if (text.size() != 1 || text[0] < '1' || text[0] >= '1' + column_count) return std::nullopt;
  return text[0] - '1';
}

std::optional<Score> parse_score(std::string_view text) {
  const auto value = parse_integer<int>(text.substr(text.starts_with('+') ? 1 : 0));
  if (!value || *value < -Score::limit || *value > Score::limit) return std::nullopt;
  return Score(*value);
}

std::string to_text(const Record& record) {
  std::string text;
  for (int index = 0; index < record.size(); ++index) text += static_cast<char>('1' + record[index]);
  return text;
}

Parsed<Reading> read_position(std::string_view text, LastNumber last_number) {
  if (const auto record = parse_digits(text)) return Reading{*record};
  const auto too_long = [](std::size_t limit) {
    return Refusal{Cause::text_too_long}.with("limit", static_cast<int>(limit));
  };
  const std::size_t limit = may_be_study(text) ? study_limit_bytes : position_limit_bytes;
  if (text.size() > limit) return too_long(limit);
  const std::optional<AnnotatedLine> game = split_numbered_game(text);
  if (game && game->has_open_bracket) return Refusal{Cause::open_bracket};
  const Parsed<std::string> plain = plain_position(game ? game->moves : text);
  if (!plain) return plain.refusal();
  if (std::min(text.size(), plain->size()) > position_limit_bytes) return too_long(position_limit_bytes);
  if (const auto board = read_grid(*plain)) return *board;
  return read_game(*plain, last_number);
}

Parsed<Record> parse_position(std::string_view text) {
  const Parsed<Reading> reading = read_position(text);
  if (!reading) return reading.refusal();
  return reading->record;
}

}  // namespace connect4
