#include "journal.h"

#include <connect4/game/notation.h>
#include <connect4/game/text.h>

namespace connect4 {
namespace {

// "MOVES SCORE NODES ." The full stop shows that the line is whole.
std::optional<Journal::Line> parse_line(std::string_view text) {
  const auto fields = split(text);
  if (fields.size() != 4 || fields[3] != ".") return std::nullopt;
  const auto record = parse_position(fields[0]);
  const auto score = parse_integer<int>(fields[1]);
  const auto nodes = parse_integer<std::uint64_t>(fields[2]);
  if (!record || !score || !nodes) return std::nullopt;
  return Journal::Line{*record, Score(*score), *nodes};
}

}  // namespace

Journal::Journal(const std::string& path, Solver& solver, TableUse table_use)
    : solver_(solver), table_use_(table_use) {
  std::ifstream earlier(path);
  for (std::string text; std::getline(earlier, text);) {
    if (const auto line = parse_line(text)) lines_.emplace(line->record.position().folded_key(), *line);
  }
  file_.open(path, std::ios::app);
  file_ << '\n';
}

const Journal::Line& Journal::solve(const Record& record) {
  const std::uint64_t key = record.position().folded_key();
  if (const auto found = lines_.find(key); found != lines_.end()) return found->second;
  if (table_use_ == TableUse::emptied) solver_.clear();
  const std::uint64_t nodes_before = solver_.node_count();
  const Score score = solver_.solve(record.position());
  const std::uint64_t nodes = solver_.node_count() - nodes_before;
  file_ << to_text(record) << ' ' << score.value() << ' ' << nodes << " .\n" << std::flush;
  return lines_.emplace(key, Line{record, score, nodes}).first->second;
}

}  // namespace connect4
