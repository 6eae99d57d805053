// Builds the opening book. It can be stopped at any time, and carries on from its journal.
#include <connect4/game/text.h>
#include <connect4/shipped/shipped.h>

#include <algorithm>
#include <iostream>

#include "../files.h"
#include "builder.h"

namespace connect4 {
namespace {

constexpr const char* usage =
    "Usage: book FILE JOURNAL GAMES EXPANDED KEPT\n"
    "Solves every position of up to 9 discs, every move at 9 and 10 discs in GAMES well played games,\n"
    "and every move from the EXPANDED costliest positions of 9 discs. FILE gets all positions of up to\n"
    "8 discs, and the KEPT costliest of the rest.\n";

int run(std::span<char*> arguments) {
  const auto number = [&](std::size_t index) {
    return arguments.size() == 5 ? parse_integer<std::size_t>(arguments[index]) : std::nullopt;
  };
  const auto games = number(2);
  const auto expanded = number(3);
  const auto kept = number(4);
  if (!games || !expanded || !kept) {
    std::cerr << usage;
    return 2;
  }
  Solver solver = shipped_solver({.table_mb = SolverOptions::max_table_mb}, BookUse::without_book);
  Journal journal(arguments[1], solver);
  if (!journal.is_writable()) {
    std::cerr << "cannot write " << arguments[1] << '\n';
    return 1;
  }

  BookBuilder builder(journal);
  std::vector<Book::Entry> entries = builder.complete_to(Book::complete_disc_count);
  // Each layer gives the next its lower bounds.
  solver.set_book(*Book::parse(Book::to_bytes(entries)));
  solver.set_book(*Book::parse(Book::to_bytes(builder.complete_to(Book::complete_disc_count + 1))));
  builder.follow_games(*games);
  builder.expand_costliest(*expanded);
  std::ranges::copy(builder.costliest_entries(*kept), std::back_inserter(entries));
  std::cout << entries.size() << " positions\n";
  return write_file(arguments[0], Book::to_bytes(entries)) ? 0 : 1;
}

}  // namespace
}  // namespace connect4

int main(int argc, char** argv) { return connect4::run(std::span(argv, argc).subspan(1)); }
