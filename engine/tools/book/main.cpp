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
    "       book FILE JOURNAL deepen EXPANDED KEPT\n"
    "The first solves every position of up to 9 discs, every move at 9 and 10 discs in GAMES well played\n"
    "games, and every move from the EXPANDED costliest positions of 9 discs. FILE gets all positions of up\n"
    "to 8 discs, and the KEPT costliest of the rest.\n"
    "The second, with a journal of its own, finds what every position of 9 and 10 discs still costs with "
    "the\n"
    "book in FILE, every move from the EXPANDED costliest of them, and then from a third as many of all.\n"
    "It adds the KEPT costliest to FILE.\n";

struct Sizes {
  std::size_t expanded;
  std::size_t kept;
};

std::vector<std::uint8_t> build(BookBuilder& builder, Solver& solver, std::size_t game_count, Sizes sizes) {
  std::vector<Book::Entry> entries = builder.complete_to(Book::complete_disc_count);
  // Each layer gives the next its lower bounds.
  solver.set_book(*Book::parse(Book::to_bytes(entries)));
  solver.set_book(*Book::parse(Book::to_bytes(builder.complete_to(Book::complete_disc_count + 1))));
  builder.follow_games(game_count);
  builder.expand_costliest(sizes.expanded, Book::complete_disc_count + 1);
  std::ranges::copy(builder.costliest_entries(sizes.kept), std::back_inserter(entries));
  return Book::to_bytes(entries);
}

std::vector<std::uint8_t> deepen(BookBuilder& builder, Solver& solver, const Book& book, Sizes sizes) {
  solver.set_book(book);
  builder.complete_to(Book::complete_disc_count + 1);
  builder.complete_to(Book::complete_disc_count + 2);
  solver.set_book(*Book::parse(book.to_bytes_with(builder.costliest_entries(sizes.kept))));
  builder.expand_costliest(sizes.expanded, Book::complete_disc_count + 2);
  builder.expand_costliest(sizes.expanded / 3, Book::complete_disc_count + 3);
  return book.to_bytes_with(builder.costliest_entries(sizes.kept));
}

int run(std::span<char*> arguments) {
  const auto number = [&](std::size_t index) {
    return arguments.size() == 5 ? parse_integer<std::size_t>(arguments[index]) : std::nullopt;
  };
  const auto games = number(2);
  const auto expanded = number(3);
  const auto kept = number(4);
  if (!expanded || !kept || (!games && arguments[2] != std::string_view("deepen"))) {
    std::cerr << usage;
    return 2;
  }
  const auto book = Book::parse(read_file(arguments[0]));
  if (!games && !book) {
    std::cerr << arguments[0] << " is not an opening book\n";
    return 1;
  }
  const SolverOptions options =
      games ? SolverOptions{.table_mb = SolverOptions::max_table_mb} : SolverOptions{};
  Solver solver = shipped_solver(options, BookUse::without_book);
  Journal journal(arguments[1], solver, games ? TableUse::kept : TableUse::emptied);
  if (!journal.is_writable()) {
    std::cerr << "cannot write " << arguments[1] << '\n';
    return 1;
  }

  BookBuilder builder(journal);
  const Sizes sizes{*expanded, *kept};
  const auto bytes = games ? build(builder, solver, *games, sizes) : deepen(builder, solver, *book, sizes);
  std::cout << Book::parse(bytes)->size() << " positions\n";
  return write_file(arguments[0], bytes) ? 0 : 1;
}

}  // namespace
}  // namespace connect4

int main(int argc, char** argv) { return connect4::run(std::span(argv, argc).subspan(1)); }
