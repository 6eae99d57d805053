// Chooses which positions to solve for the book, and which of them are worth their bytes.
#pragma once

#include <connect4/solver/book.h>

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "journal.h"

namespace connect4 {

class BookBuilder {
 public:
  explicit BookBuilder(Journal& journal) : journal_(journal) {}

  // Every unfinished position of up to `depth` discs.
  std::vector<Book::Entry> complete_to(int depth);

  // Good players keep to a few lines, so a position on one of them counts as costlier than it is.
  void follow_games(std::size_t count);

  // Solves every move from the costliest positions of 9 to `max_discs` discs.
  void expand_costliest(std::size_t count, int max_discs);

  // Of the positions past the complete part.
  std::vector<Book::Entry> costliest_entries(std::size_t count) const;

 private:
  Score work_back(const Record& record, int depth);
  ColumnScores solve_moves(const Record& record);
  std::vector<Journal::Line> costliest(std::size_t count, int max_discs) const;

  Journal& journal_;
  // Both by folded key.
  std::map<std::uint64_t, Book::Entry> complete_;
  std::map<std::uint64_t, int> times_met_;
};

}  // namespace connect4
