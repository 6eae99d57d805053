// Builds the opening book. It can be stopped at any time, and carries on from its journal.
#include <connect4/game/text.h>
#include <connect4/shipped/shipped.h>

#include <algorithm>
#include <iostream>
#include <vector>

#include "../write_file.h"
#include "journal.h"

namespace connect4 {
namespace {

constexpr const char* usage =
    "Usage: book FILE JOURNAL EXPANDED KEPT\n"
    "Solves every position of up to 9 discs, and every move from the EXPANDED costliest of 9 discs.\n"
    "FILE gets all those of up to 8 discs, and the KEPT costliest of the rest.\n";

using Entries = std::map<std::uint64_t, Book::Entry>;

template <typename Visit>
void for_each_next(const Record& record, Visit visit) {
  for (const int column : centre_out) {
    Record next = record;
    if (next.play(column)) visit(next);
  }
}

// Solves the positions of `depth` discs, and works back from them. Going depth first puts similar
// positions together, so that they find much of their proof in the table.
Score fill(const Record& record, int depth, Journal& journal, Entries& entries) {
  const Position& position = record.position();
  if (const auto found = entries.find(folded_key(position)); found != entries.end())
    return found->second.score;
  Score best(-Score::limit);
  if (record.size() == depth) {
    best = journal.solve(record).score;
  } else {
    for_each_next(record, [&](const Record& next) {
      best = std::max(best,
                      next.is_over() ? Score::win_now(record.size()) : -fill(next, depth, journal, entries));
    });
  }
  entries.emplace(folded_key(position), Book::Entry{position, best});
  return best;
}

std::vector<Book::Entry> complete_to(int depth, Journal& journal, Solver& solver) {
  Entries entries;
  fill({}, depth, journal, entries);
  std::vector<Book::Entry> list;
  for (const auto& [key, entry] : entries) list.push_back(entry);
  // The next positions get their lower bounds from these.
  solver.set_book(*Book::parse(Book::to_bytes(list)));
  std::cout << "complete to " << depth << " discs: " << list.size() << " positions\n" << std::flush;
  return list;
}

std::vector<Journal::Line> costliest(const Journal& journal, std::size_t count, int min_discs,
                                     int max_discs) {
  std::vector<Journal::Line> lines;
  for (const auto& [key, line] : journal.lines()) {
    if (line.record.size() >= min_discs && line.record.size() <= max_discs) lines.push_back(line);
  }
  std::ranges::stable_sort(lines, std::greater(), &Journal::Line::nodes);
  lines.resize(std::min(count, lines.size()));
  return lines;
}

int run(std::span<char*> arguments) {
  const auto expanded = arguments.size() == 4 ? parse_integer<std::size_t>(arguments[2]) : std::nullopt;
  const auto kept = arguments.size() == 4 ? parse_integer<std::size_t>(arguments[3]) : std::nullopt;
  if (!expanded || !kept) {
    std::cerr << usage;
    return 2;
  }
  Solver solver = shipped_solver({.table_mb = SolverOptions::max_table_mb}, BookUse::without_book);
  Journal journal(arguments[1], solver);
  if (!journal.is_writable()) {
    std::cerr << "cannot write " << arguments[1] << '\n';
    return 1;
  }

  constexpr int depth = Book::complete_disc_count;
  std::vector<Book::Entry> entries = complete_to(depth, journal, solver);
  complete_to(depth + 1, journal, solver);
  for (const Journal::Line& line : costliest(journal, *expanded, depth + 1, depth + 1)) {
    for_each_next(line.record, [&](const Record& next) {
      if (!next.is_over()) journal.solve(next);
    });
  }
  for (const Journal::Line& line : costliest(journal, *kept, depth + 1, Book::max_disc_count)) {
    entries.push_back({line.record.position(), line.score});
  }
  return write_file(arguments[0], Book::to_bytes(entries)) ? 0 : 1;
}

}  // namespace
}  // namespace connect4

int main(int argc, char** argv) { return connect4::run(std::span(argv, argc).subspan(1)); }
