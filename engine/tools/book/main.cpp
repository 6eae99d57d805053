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
    "The second, with a journal of its own, finds what every position of 9 and 10 discs still costs with\n"
    "the book in FILE, every move from the EXPANDED costliest of them, and then from a third as many of\n"
    "all. It adds the KEPT costliest to FILE.\n";

struct Sizes {
  std::size_t expanded;
  std::size_t kept;
};

struct Order {
  const char* book_path;
  const char* journal_path;
  Sizes sizes;
};

using Bytes = std::vector<std::uint8_t>;

Bytes build(BookBuilder& builder, Solver& solver, std::size_t game_count, Sizes sizes) {
  std::vector<Book::Entry> entries = builder.complete_to(Book::complete_disc_count);
  // Each layer gives the next its lower bounds.
  solver.set_book(*Book::parse(Book::to_bytes(entries)));
  solver.set_book(*Book::parse(Book::to_bytes(builder.complete_to(Book::complete_disc_count + 1))));
  builder.follow_games(game_count);
  builder.expand_costliest(sizes.expanded, Book::complete_disc_count + 1);
  std::ranges::copy(builder.costliest_entries(sizes.kept), std::back_inserter(entries));
  return Book::to_bytes(entries);
}

Bytes deepen(BookBuilder& builder, Solver& solver, const Book& book, Sizes sizes) {
  solver.set_book(book);
  builder.complete_to(Book::complete_disc_count + 1);
  builder.complete_to(Book::complete_disc_count + 2);
  solver.set_book(*Book::parse(book.to_bytes_with(builder.costliest_entries(sizes.kept))));
  builder.expand_costliest(sizes.expanded, Book::complete_disc_count + 2);
  builder.expand_costliest(sizes.expanded / 3, Book::complete_disc_count + 3);
  return book.to_bytes_with(builder.costliest_entries(sizes.kept));
}

// `make` takes a builder and its solver, and returns the book's bytes.
int write_book(const Order& order, SolverOptions options, TableUse table_use, const auto& make) {
  Solver solver = shipped_solver(options, BookUse::without_book);
  Journal journal(order.journal_path, solver, table_use);
  if (!journal.is_writable()) {
    std::cerr << "cannot write " << order.journal_path << '\n';
    return 1;
  }
  BookBuilder builder(journal);
  const Bytes bytes = make(builder, solver);
  std::cout << Book::parse(bytes)->size() << " positions\n";
  return write_file(order.book_path, bytes) ? 0 : 1;
}

int run_build(const Order& order, std::size_t game_count) {
  return write_book(
      order, {.table_mb = SolverOptions::max_table_mb}, TableUse::kept,
      [&](BookBuilder& builder, Solver& solver) { return build(builder, solver, game_count, order.sizes); });
}

int run_deepen(const Order& order) {
  const auto book = Book::parse(read_file(order.book_path));
  if (!book) {
    std::cerr << order.book_path << " is not an opening book\n";
    return 1;
  }
  return write_book(order, {}, TableUse::emptied, [&](BookBuilder& builder, Solver& solver) {
    return deepen(builder, solver, *book, order.sizes);
  });
}

int run(std::span<char*> arguments) {
  const auto number = [&](std::size_t index) {
    return arguments.size() == 5 ? parse_integer<std::size_t>(arguments[index]) : std::nullopt;
  };
  if (const auto expanded = number(3), kept = number(4); expanded && kept) {
    const Order order{arguments[0], arguments[1], {*expanded, *kept}};
    if (const auto game_count = number(2)) return run_build(order, *game_count);
    if (arguments[2] == std::string_view("deepen")) return run_deepen(order);
  }
  std::cerr << usage;
  return 2;
}

}  // namespace
}  // namespace connect4

int main(int argc, char** argv) { return connect4::run(std::span(argv, argc).subspan(1)); }
