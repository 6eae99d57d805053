#include <connect4/game/cell_names.h>
#include <connect4/game/notation.h>
#include <connect4/game/notation_digits.h>
#include <connect4/game/text.h>
#include <connect4/protocol/answer_fields.h>

namespace connect4 {
namespace {

using Items = std::span<const std::string_view>;

constexpr std::string_view absent = "-";

// Every value is a list with commas between its items.
void add_item(std::string& text, std::string_view item) { append_item(text, ",", item); }

void add_cells(std::string& text, Bitboard cells) {
  for (const std::string& name : cell_names(cells)) add_item(text, name);
}

std::string score_text(Score score) { return std::to_string(score.value()); }
std::string move_text(int index) { return std::to_string(index + 1); }

std::string scores_text(const ColumnScores& scores) {
  std::string text;
  for (const auto& score : scores) add_item(text, score ? score_text(*score) : absent);
  return text;
}

std::string columns_text(std::bitset<column_count> columns) {
  std::string text;
  for (int column = 0; column < column_count; ++column) {
    if (columns[column]) add_item(text, column_text(column));
  }
  return text;
}

std::string cells_text(Bitboard cells) {
  std::string text;
  add_cells(text, cells);
  return text;
}

// "MOVE,VERDICT,PLAYED,BEST,COLUMN"
std::string judgement_text(const Judgement& judgement) {
  std::string text = move_text(judgement.index);
  add_item(text, name_of(verdict_names, judgement.verdict));
  add_item(text, score_text(judgement.played));
  add_item(text, score_text(judgement.best));
  add_item(text, column_text(judgement.best_column));
  return text;
}

// "MOVE,THEME,ROLE,LINE,CELL..."
std::string explanation_text(const Explanation& explanation) {
  std::string text = move_text(explanation.index);
  add_item(text, name_of(move_theme_names, explanation.theme));
  add_item(text, name_of(move_role_names, explanation.role));
  add_item(text, to_text(explanation.line));
  add_cells(text, explanation.cells);
  return text;
}

// "MOVE,RESULT,CELL...": it starts after that move, and the cells come in their pairs.
std::string follow_up_text(const FollowUp& strategy) {
  std::string text = move_text(strategy.disc_count - 1);
  add_item(text, strategy.outcome == Outcome::win ? "win" : "draw");
  for (const Bitboard pair : strategy.pairs) add_cells(text, pair);
  return text;
}

// "FIRST,SECOND"
std::string key_moments_text(const KeyMoments& moments) {
  std::string text;
  for (const auto& index : moments) add_item(text, index ? move_text(*index) : absent);
  return text;
}

// Gives its index.
std::optional<int> parse_move(std::string_view text) {
  const auto move = parse_integer<int>(text);
  if (!move || *move < 1 || *move > cell_count) return std::nullopt;
  return *move - 1;
}

// For a list of fixed length, in which any item may be absent.
template <typename Value, std::size_t Count>
bool read_each(std::array<std::optional<Value>, Count>& values, Items items,
               std::optional<Value> (*parse)(std::string_view)) {
  if (items.size() != Count) return false;
  for (std::size_t place = 0; place < Count; ++place) {
    values[place] = parse(items[place]);
    if (!values[place] && items[place] != absent) return false;
  }
  return true;
}

bool read_columns(std::bitset<column_count>& columns, Items items) {
  for (const std::string_view item : items) {
    const auto column = parse_column(item);
    if (!column) return false;
    columns[*column] = true;
  }
  return true;
}

bool read_cells(Bitboard& cells, Items items) {
  for (const std::string_view item : items) {
    const auto cell = parse_cell_name(item);
    if (!cell) return false;
    cells |= *cell;
  }
  return true;
}

bool read_judgement(Judgement& judgement, Items items) {
  return items.size() == 5 && assign(judgement.index, parse_move(items[0])) &&
         assign(judgement.verdict, parse_name<Verdict>(verdict_names, items[1])) &&
         assign(judgement.played, parse_score(items[2])) && assign(judgement.best, parse_score(items[3])) &&
         assign(judgement.best_column, parse_column(items[4]));
}

bool read_explanation(Explanation& explanation, Items items) {
  return items.size() > 4 && assign(explanation.index, parse_move(items[0])) &&
         assign(explanation.theme, parse_name<MoveTheme>(move_theme_names, items[1])) &&
         assign(explanation.role, parse_name<MoveRole>(move_role_names, items[2])) &&
         assign(explanation.line, parse_digits(items[3])) && explanation.line.winner() &&
         explanation.index < explanation.line.size() && read_cells(explanation.cells, items.subspan(4));
}

bool read_follow_up(FollowUp& strategy, Items items) {
  if (items.empty() || items.size() % 2 != 0) return false;
  const auto index = parse_move(items[0]);
  if (!index || (items[1] != "win" && items[1] != "draw")) return false;
  strategy.disc_count = *index + 1;
  strategy.outcome = items[1] == "win" ? Outcome::win : Outcome::draw;
  for (std::size_t place = 2; place < items.size(); place += 2) {
    Bitboard& pair = strategy.pairs.emplace_back();
    if (!read_cells(pair, items.subspan(place, 2)) || std::popcount(pair) != 2) return false;
  }
  return true;
}

}  // namespace

void add_field(std::string& line, std::string_view name, std::string_view value) {
  line.append(" ").append(name).append("=").append(value);
}

void add_answer_fields(std::string& line, const Reply& reply) {
  if (reply.column) add_field(line, "column", column_text(*reply.column));
  if (reply.score) add_field(line, "score", score_text(*reply.score));
  if (reply.scores != ColumnScores{}) add_field(line, "scores", scores_text(reply.scores));
  if (reply.reason) add_field(line, "reason", name_of(reason_names, *reply.reason));
  if (reply.judgement) add_field(line, "judgement", judgement_text(*reply.judgement));
  if (reply.best_columns.any()) add_field(line, "best", columns_text(reply.best_columns));
  if (reply.explanation) add_field(line, "explanation", explanation_text(*reply.explanation));
  if (reply.where != 0) add_field(line, "where", cells_text(reply.where));
  if (reply.line) add_field(line, "line", to_text(*reply.line));
  if (reply.follow_up) add_field(line, "follow", follow_up_text(*reply.follow_up));
  if (reply.ending) add_field(line, "ending", explanation_text(*reply.ending));
  if (reply.key_moments != KeyMoments{}) add_field(line, "key", key_moments_text(reply.key_moments));
}

bool read_answer_field(Reply& reply, std::string_view name, std::string_view value) {
  const std::vector<std::string_view> items = split(value, ",");
  if (name == "column") return assign(reply.column.emplace(), parse_column(value));
  if (name == "score") return assign(reply.score.emplace(), parse_score(value));
  if (name == "scores") return read_each(reply.scores, items, parse_score);
  if (name == "reason") return assign(reply.reason.emplace(), parse_name<Reason>(reason_names, value));
  if (name == "judgement") return read_judgement(reply.judgement.emplace(), items);
  if (name == "best") return read_columns(reply.best_columns, items);
  if (name == "explanation") return read_explanation(reply.explanation.emplace(), items);
  if (name == "where") return read_cells(reply.where, items);
  if (name == "line") return assign(reply.line.emplace(), parse_digits(value));
  if (name == "follow") return read_follow_up(reply.follow_up.emplace(), items);
  if (name == "ending") return read_explanation(reply.ending.emplace(), items);
  return name == "key" && read_each(reply.key_moments, items, parse_move);
}

}  // namespace connect4
