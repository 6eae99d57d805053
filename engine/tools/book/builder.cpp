#include "builder.h"

#include <connect4/game/random.h>

#include <algorithm>

namespace connect4 {
namespace {

constexpr int stray_percent = 15;
constexpr int followed_disc_count = 11;
// A position that the table made cheap may not be cheap on its own.
constexpr std::uint64_t assumed_nodes = 4000;
// Those of 9 discs have the most help from a table that is kept, and each is asked for more often.
constexpr std::uint64_t first_layer_factor = 5;

Record after(Record record, int column) {
  record.play(column);
  return record;
}

int choose_column(const ColumnScores& scores, Random& random) {
  const bool strays = random.chance(stray_percent);
  while (true) {
    const int column = random.below(column_count);
    if (scores[column] && (strays || scores[column] == std::ranges::max(scores))) return column;
  }
}

}  // namespace

std::vector<Book::Entry> BookBuilder::complete_to(int depth) {
  complete_.clear();
  work_back({}, depth);
  std::vector<Book::Entry> entries;
  entries.reserve(complete_.size());
  for (const auto& [key, entry] : complete_) entries.push_back(entry);
  return entries;
}

// Going depth first puts similar positions together, so they find much of their proof in the table.
Score BookBuilder::work_back(const Record& record, int depth) {
  const Position& position = record.position();
  if (record.is_over()) return -Score::win_now(record.size() - 1);
  if (const auto found = complete_.find(position.folded_key()); found != complete_.end())
    return found->second.score;
  Score best(-Score::limit);
  if (record.size() >= depth) {
    best = journal_.solve(record).score;
  } else {
    for (const int column : centre_out) {
      if (record.can_play(column)) best = std::max(best, -work_back(after(record, column), depth));
    }
  }
  complete_.emplace(position.folded_key(), Book::Entry{position, best});
  return best;
}

ColumnScores BookBuilder::solve_moves(const Record& record) {
  ColumnScores scores;
  for (const int column : centre_out) {
    if (record.can_play(column)) scores[column] = -work_back(after(record, column), 0);
  }
  return scores;
}

void BookBuilder::follow_games(std::size_t count) {
  Random random(1);
  for (std::size_t game = 0; game < count; ++game) {
    for (Record record; record.size() < followed_disc_count && !record.is_over();) {
      const ColumnScores scores = solve_moves(record);
      for (int column = 0; column < column_count; ++column) {
        if (scores[column]) ++times_met_[record.position().after(column).folded_key()];
      }
      record.play(choose_column(scores, random));
    }
  }
}

void BookBuilder::expand_costliest(std::size_t count, int max_discs) {
  for (const Journal::Line& line : costliest(count, max_discs)) solve_moves(line.record);
}

std::vector<Book::Entry> BookBuilder::costliest_entries(std::size_t count) const {
  std::vector<Book::Entry> entries;
  for (const Journal::Line& line : costliest(count, Book::max_disc_count)) {
    entries.push_back({line.record.position(), line.score});
  }
  return entries;
}

std::vector<Journal::Line> BookBuilder::costliest(std::size_t count, int max_discs) const {
  std::vector<Journal::Line> lines;
  for (auto [key, line] : journal_.lines()) {
    if (line.record.size() <= Book::complete_disc_count || line.record.size() > max_discs) continue;
    const auto met = times_met_.find(key);
    if (met != times_met_.end() && line.nodes > 0)
      line.nodes = (line.nodes + assumed_nodes) * (1 + met->second);
    if (journal_.table_use() == TableUse::kept && line.record.size() == Book::complete_disc_count + 1)
      line.nodes *= first_layer_factor;
    lines.push_back(line);
  }
  std::ranges::sort(lines, std::greater(), [](const Journal::Line& line) {
    return std::pair(line.nodes, line.record.position().key());
  });
  lines.resize(std::min(count, lines.size()));
  return lines;
}

}  // namespace connect4
