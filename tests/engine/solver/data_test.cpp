// The book and the weights: their contents, and what a damaged file leads to.
#include <connect4/shipped/shipped.h>
#include <connect4/solver/data_file.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "games.h"

namespace connect4 {
namespace {

using Bytes = std::vector<std::uint8_t>;

template <typename Visit>
void for_each_next(const Position& position, Visit visit) {
  for (int column = 0; column < column_count; ++column) {
    if (position.has_room(column)) visit(position.after(column));
  }
}

TEST(Book, EachScoreFollowsFromTheNextMoves) {
  const Book book = *Book::parse(book_file());
  EXPECT_EQ(book.find(Position()), Score(1));
  std::vector<Position> positions = {Position()};
  for (int discs = 0; discs < Book::complete_disc_count; ++discs) {
    std::vector<Position> later;
    for (const Position& position : positions) {
      Score best(-Score::limit);
      for_each_next(position, [&](const Position& next) {
        best = std::max(best, next.is_over() ? Score::win_now(discs) : -book.find(next).value());
        if (!next.is_over()) later.push_back(next);
      });
      ASSERT_EQ(book.find(position), best);
    }
    std::ranges::sort(later, {}, &Position::key);
    later.erase(std::unique(later.begin(), later.end()), later.end());
    positions = std::move(later);
  }
}

TEST(Book, ASampleSolvesTheSameWithoutIt) {
  const Book book = *Book::parse(book_file());
  Solver solver = shipped_solver({}, BookUse::without_book);
  Random random(6);
  for (int discs = Book::complete_disc_count; discs <= Book::complete_disc_count + 2; ++discs) {
    int checked = 0;
    for (int tries = 0; tries < 100'000 && checked < 8; ++tries) {
      const Record record = quiet_game(discs, random);
      const auto score = book.find(record.position());
      if (!score) continue;
      ASSERT_EQ(solver.solve(record.position()), score) << to_text(record);
      ++checked;
    }
    EXPECT_EQ(checked, 8) << discs << " discs";
  }
}

TEST(Book, ChangesNoScoreJustPastItsEnd) {
  Solver with = shipped_solver();
  Solver without = shipped_solver({}, BookUse::without_book);
  Random random(7);
  for (int index = 0; index < 18; ++index) {
    const Position position = quiet_game(9 + index % 3, random).position();
    ASSERT_EQ(with.solve(position), without.solve(position));
  }
}

TEST(Book, GivesBackWhatWasWrittenAndNothingElse) {
  const std::vector<Book::Entry> entries = {
      {position_of("7777776666"), Score(-18)}, {Position(), Score(1)}, {position_of("12"), Score(18)}};
  const Book book = *Book::parse(Book::to_bytes(entries));
  EXPECT_EQ(book.size(), entries.size());
  for (const auto& [position, score] : entries) {
    EXPECT_EQ(book.find(position), score);
    EXPECT_EQ(book.find(position.mirror()), score);
  }
  EXPECT_FALSE(book.find(position_of("21")));
  EXPECT_FALSE(book.find(position_of("226744515337")));
}

TEST(Book, TakesMoreEntriesAndKeepsItsOwn) {
  const std::vector<Book::Entry> first = {{position_of("44"), Score(1)}};
  const std::vector<Book::Entry> more = {{position_of("1"), Score(2)}, first[0]};
  const Book book = *Book::parse(Book::parse(Book::to_bytes(first))->to_bytes_with(more));
  EXPECT_EQ(book.size(), 2U);
  EXPECT_EQ(book.find(position_of("44")), Score(1));
  EXPECT_EQ(book.find(position_of("7")), Score(2));
}

template <typename Data>
void expect_damage_noticed(std::span<const std::uint8_t> file, const std::string& name) {
  ASSERT_TRUE(Data::parse(file));
  Random random(8);
  for (int index = 0; index < 40; ++index) {
    Bytes bytes(file.begin(), file.end());
    const int size = static_cast<int>(bytes.size());
    // The first bytes and the last, and then any.
    bytes[index < 16 ? (size - 8 + index) % size : random.below(size)] ^= 1 << random.below(8);
    EXPECT_EQ(Data::parse(bytes).cause(), name + " is damaged");
    EXPECT_EQ(Data::parse(file.first(index < 16 ? index : random.below(size))).cause(), name + " is damaged");
  }
  EXPECT_EQ(Data::parse(Bytes(Data::limit_bytes + 1)).cause(), name + " is too large");
}

TEST(Damage, IsNoticedInTheBook) {
  expect_damage_noticed<Book>(book_file(), "the opening book");
  EXPECT_FALSE(Book::parse(weights_file()));
  // A true checksum, but a gap that runs past the last position.
  EXPECT_FALSE(Book::parse(solving::pack_file("C4B1", Bytes(9, 255))));
}

TEST(Damage, IsNoticedInTheWeights) {
  expect_damage_noticed<Weights>(weights_file(), "the weights file");
  EXPECT_FALSE(Weights::parse(book_file()));
  EXPECT_FALSE(Weights::parse(Weights::to_bytes(std::vector<std::int8_t>(100))));
}

}  // namespace
}  // namespace connect4
