#include "review.h"

#include <connect4/coach/key_moment.h>
#include <connect4/game/cell_names.h>
#include <connect4/game/notation.h>
#include <connect4/game/text.h>

#include <string>
#include <vector>

#include "each_position.h"
#include "json.h"

namespace connect4::cli {
namespace {

Texts column_texts(std::bitset<column_count> columns) {
  Texts texts;
  for (int column = 0; column < column_count; ++column) {
    if (columns[column]) texts.push_back(column_text(column));
  }
  return texts;
}

std::string_view theme_name(const Explanation& explanation) {
  return name_of(move_theme_names, explanation.theme);
}
std::string_view result_name(const FollowUp& strategy) {
  return strategy.outcome == Outcome::win ? "win" : "draw";
}

namespace as_json {

using namespace json;

std::string move_number(std::optional<int> index) { return index ? std::to_string(*index + 1) : "null"; }

std::string theme(const std::optional<Explanation>& explanation) {
  return explanation ? string(theme_name(*explanation)) : "null";
}

std::string cells(Bitboard set) {
  Texts names = cell_names(set);
  for (std::string& name : names) name = string(name);
  return array(names);
}

std::string follow_up(const FollowUp& strategy) {
  Texts pairs;
  for (const Bitboard pair : strategy.pairs) pairs.push_back(cells(pair));
  return object({member("result", string(result_name(strategy))), member("pairs", array(pairs))});
}

std::string move(const Record& record, const ReviewedMove& reviewed) {
  const auto& [judgement, best_columns, explanation, strategy] = reviewed;
  Texts members = {member("move", move_number(judgement.index)),
                   member("column", column_text(record[judgement.index])),
                   member("verdict", string(name_of(verdict_names, judgement.verdict))),
                   member("best", array(column_texts(best_columns))),
                   member("theme", theme(explanation)),
                   member("cells", cells(explanation ? explanation->cells : 0))};
  if (explanation) {
    Texts fours;
    for (const Threat& threat : explanation->threats()) fours.push_back(cells(threat.four));
    members.push_back(member("role", string(name_of(move_role_names, explanation->role))));
    members.push_back(member("fours", array(fours)));
    members.push_back(member("line", string(to_text(explanation->line))));
  }
  if (strategy) members.push_back(member("follow_up", follow_up(*strategy)));
  return object(members);
}

std::string review(const Record& record, const std::vector<ReviewedMove>& moves) {
  const auto [first, second] = key_moments(moves);
  Texts entries;
  for (const ReviewedMove& reviewed : moves) entries.push_back(move(record, reviewed));
  return object({member("moves", string(to_text(record))), member("ending", theme(ending_of(record))),
                 member("key_moment",
                        object({member("first", move_number(first)), member("second", move_number(second))})),
                 member("review", array(entries))});
}

}  // namespace as_json

std::string theme_words(const Explanation& explanation) {
  Texts words = cell_names(explanation.cells);
  words.emplace(words.begin(), theme_name(explanation));
  if (explanation.theme > MoveTheme::played_under)
    words.emplace(words.begin(), name_of(move_role_names, explanation.role));
  return joined(words, " ");
}

std::string follow_up_words(const FollowUp& strategy) {
  std::string words = "can follow up to a " + std::string(result_name(strategy));
  for (const Bitboard pair : strategy.pairs) words += ", pairing " + joined(cell_names(pair), " with ");
  return words;
}

std::string move_row(const Record& record, const ReviewedMove& reviewed) {
  const auto& [judgement, best_columns, explanation, strategy] = reviewed;
  const int index = judgement.index;
  Texts remarks;
  if (explanation) remarks.push_back(theme_words(*explanation));
  if (judgement.verdict != Verdict::best)
    remarks.push_back("better: " + joined(column_texts(best_columns), " "));
  if (strategy) remarks.push_back(follow_up_words(*strategy));

  std::string row(index < 9 ? 1 : 0, ' ');
  row.append(std::to_string(index + 1)).append(". ").append(column_text(record[index])).append("  ");
  row += name_of(mark_names, mark_of(judgement.verdict, explanation));
  constexpr std::size_t remarks_start = 16;
  if (!remarks.empty()) row.resize(remarks_start, ' ');
  return row + joined(remarks, "; ");
}

std::string review_table(const Record& record, const std::vector<ReviewedMove>& moves) {
  const auto moment = [](std::optional<int> index) {
    return index ? "move " + std::to_string(*index + 1) : "none";
  };
  const auto [first, second] = key_moments(moves);
  Texts rows = {"game: " + to_text(record)};
  for (const ReviewedMove& reviewed : moves) rows.push_back(move_row(record, reviewed));
  if (const auto ending = ending_of(record)) rows.push_back("ending: " + std::string(theme_name(*ending)));
  rows.push_back("key moment of the first player: " + moment(first));
  rows.push_back("key moment of the second player: " + moment(second));
  return joined(rows, "\n");
}

}  // namespace

bool review_games(const Options& options, Solver& solver) {
  return answer_each_position(options, [&](const Record& record) {
    if (options.cold) solver.clear();
    const std::vector<ReviewedMove> moves = review_game(solver, record);
    return Answer{options.json ? as_json::review(record, moves) : review_table(record, moves)};
  });
}

}  // namespace connect4::cli
