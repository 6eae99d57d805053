#include <connect4/shipped/shipped.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "games.h"
#include "plain_solver.h"

namespace connect4 {
namespace {

Solver searching_solver(SolverOptions options = {}) { return shipped_solver(options, BookUse::without_book); }

ColumnScores plain_scores(const Record& record) {
  PlainSolver plain(to_text(record));
  ColumnScores scores;
  for (int column = 0; column < column_count; ++column) {
    if (record.can_play(column)) scores[column] = Score(plain.column_score(column));
  }
  return scores;
}

TEST(Solver, AnswersEveryQuestionAsThePlainSolverDoes) {
  Solver solver = searching_solver({.table_mb = 1});
  Random random(2);
  Budget budget;
  for (int index = 0; index < 300; ++index) {
    Record record = quiet_game(25 + index % 16, random);
    // This may leave a win in one.
    record.play(random.below(column_count));
    SCOPED_TRACE(to_text(record));
    const Position& position = record.position();
    const ColumnScores expected = plain_scores(record);
    const Score best = std::ranges::max(expected).value();

    ASSERT_EQ(solver.solve(position, Precision::weak).value(), static_cast<int>(best.outcome()));
    const BestColumns found = solver.best_columns(position, budget).value();
    ASSERT_EQ(found.score, best);
    for (int column = 0; column < column_count; ++column)
      ASSERT_EQ(found.columns[column], expected[column] == best);
    ASSERT_EQ(solver.analyze(position), expected);
  }
}

TEST(Solver, ScoresFinishedGames) {
  Solver solver;
  EXPECT_EQ(solver.solve(position_of("1212121")), Score(-18));
  EXPECT_EQ(solver.solve(position_of("1212121"), Precision::weak), Score(-1));
  Random random(3);
  EXPECT_EQ(solver.solve(quiet_game(cell_count, random).position()), Score(0));
}

// The search leaves out the right half of their moves.
TEST(Solver, ScoresSymmetricPositionsAsTheirColumnsDo) {
  Solver solver = searching_solver();
  Random random(12);
  for (int checked = 0; checked < 8;) {
    // Each player in turn plays a column and then its mirror image.
    Record record;
    while (record.size() < 12 && !record.is_over()) {
      const int first = random.below(3);
      const int second = random.below(3);
      const bool is_played =
          record.play(first) && record.play(second) && record.play(6 - first) && record.play(6 - second);
      if (!is_played) break;
    }
    const Position& position = record.position();
    if (position.is_over() || position != position.mirror()) continue;
    const Score score = solver.solve(position);
    ASSERT_EQ(score, std::ranges::max(solver.analyze(position))) << to_text(record);
    ++checked;
  }
}

TEST(Solver, ReportsEachMissingColumnOnce) {
  Solver solver;
  const Position position = position_of("55466554422442623");
  ColumnScores scores;
  scores[0] = Score(-4);
  std::vector<int> reported;
  Budget budget;
  ASSERT_TRUE(solver.analyze(position, scores, budget, Precision::exact, [&](int column) {
    EXPECT_TRUE(scores[column]);
    reported.push_back(column);
  }));
  std::ranges::sort(reported);
  EXPECT_EQ(reported, (std::vector{1, 2, 3, 4, 5, 6}));
  EXPECT_EQ(scores,
            (ColumnScores{Score(-4), Score(0), Score(-4), Score(-4), Score(0), Score(-7), Score(-12)}));
}

TEST(Solver, WeightsSaveNodesAndChangeNoScore) {
  Solver with = searching_solver();
  Solver without;
  Random random(4);
  for (int index = 0; index < 40; ++index) {
    const Position position = quiet_game(14, random).position();
    ASSERT_EQ(with.solve(position), without.solve(position));
  }
  EXPECT_LT(with.node_count() * 3, without.node_count() * 2);
}

TEST(Solver, ClearingMakesASearchRepeatExactly) {
  Solver solver = searching_solver();
  const Position position = position_of("226744515337");
  EXPECT_EQ(solver.solve(position), Score(7));
  const std::uint64_t nodes = solver.node_count();
  solver.solve(position);
  EXPECT_EQ(solver.node_count(), nodes);
  solver.clear();
  solver.solve(position);
  EXPECT_EQ(solver.node_count(), 2 * nodes);
}

TEST(Solver, SlicesCostLittleMoreThanOneSearch) {
  const Position position = position_of("23174576");
  Solver whole = searching_solver();
  const Score expected = whole.solve(position);

  Solver sliced = searching_solver();
  constexpr std::int64_t slice_nodes = 2000;
  std::optional<Score> score;
  int slice_count = 0;
  for (; !score; ++slice_count) {
    Budget budget{.nodes = slice_nodes};
    score = sliced.solve(position, budget);
    ASSERT_GT(budget.nodes, -200);
  }
  EXPECT_EQ(score, expected);
  EXPECT_GT(slice_count, 5);
  EXPECT_LT(sliced.node_count(), whole.node_count() * 5 / 4);
}

TEST(Solver, TheSmallestBudgetStillGetsThere) {
  Solver solver = searching_solver({.table_mb = 1});
  std::optional<Score> score;
  while (!score) {
    Budget budget{.nodes = 1};
    score = solver.solve(position_of("226744515337"), budget);
  }
  EXPECT_EQ(score, Score(7));
}

TEST(Solver, ARaisedFlagStopsIt) {
  Solver solver;
  const std::atomic<bool> stop = true;
  Budget budget{.stop = &stop};
  EXPECT_FALSE(solver.solve(Position(), budget));
}

TEST(Threads, AgreeWithOneThread) {
  Solver one = searching_solver();
  // A small table, so that they often meet at an entry.
  Solver four = searching_solver({.table_mb = 1, .threads = 4});
  Random random(5);
  for (int index = 0; index < 12; ++index) {
    const Position position = quiet_game(12, random).position();
    ASSERT_EQ(four.analyze(position), one.analyze(position));
  }
}

TEST(Threads, StopWhenTheBudgetIsSpentAndCanGoOn) {
  Solver solver = searching_solver({.threads = 3});
  Budget budget{.nodes = 5000};
  EXPECT_FALSE(solver.solve(Position(), budget));
  EXPECT_EQ(solver.solve(position_of("226744515337")), Score(7));
}

}  // namespace
}  // namespace connect4
