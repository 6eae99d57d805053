#include <connect4/search/evaluation.h>
#include <connect4/search/timed_search.h>
#include <connect4/solver/solver.h>

#include <algorithm>

#include "engine/support/games.h"
#include "engine/support/grid.h"

namespace connect4 {
namespace {

int plain_points(const Grid& grid) {
  return grid.discs == cell_count ? 0 : grid.points(grid.mover()) - grid.points(grid.opponent());
}

int minimax(const Position& position, int depth);

int minimax_column(const Position& position, int column, int depth) {
  const Position child = position.after(column);
  return child.winning_discs() != 0 ? Estimate::win_now(position.disc_count()).points
                                    : -minimax(child, depth - 1);
}

// No pruning, no table and no ordering.
int minimax(const Position& position, int depth) {
  if (position.winning_moves() != 0) return Estimate::win_now(position.disc_count()).points;
  if (depth == 0 || position.is_over()) return evaluate(position).points;
  int best = -Estimate::limit_points;
  for (int column = 0; column < column_count; ++column) {
    if (position.has_room(column)) best = std::max(best, minimax_column(position, column, depth));
  }
  return best;
}

TimedSearch searched(const Position& position, const SearchLimits& limits) {
  TimedSearch search(position, limits);
  while (!search.is_done()) search.run_slice();
  return search;
}

TEST(Evaluation, AgreesWithALoopOverTheLines) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Record whole = easy_game(random);
    for (int size = 0; size < whole.size(); ++size) {
      const Record record = whole.prefix(size);
      ASSERT_EQ(evaluate(record.position()).points, plain_points(Grid::of(record))) << to_text(record);
    }
  }
}

TEST(TimedSearch, AgreesWithPlainMinimaxWithinItsMargin) {
  constexpr int margin_points = 7;
  Random random(2);
  for (int round = 0; round < 82; ++round) {
    const Record record = easy_opening(random, round / 2);
    SCOPED_TRACE(to_text(record));
    const TimedSearch search =
        searched(record.position(), {.depth = 2 + round % 6, .margin_points = margin_points});
    const int best = search.ranking()[0].estimate.points;
    for (const auto& [column, estimate] : search.ranking()) {
      const int truth = minimax_column(record.position(), column, search.depth());
      EXPECT_LE(truth, estimate.points);
      EXPECT_LE(estimate.points, best);
      EXPECT_TRUE(truth == estimate.points || estimate.points < best - margin_points);
    }
  }
}

TEST(TimedSearch, IsExactWhenItSeesToTheEnd) {
  Random random(3);
  Solver solver;
  for (int round = 0; round < 30; ++round) {
    const Position position = easy_opening(random, 22 + round / 2).position();
    const int column = searched(position, {}).ranking()[0].column;
    EXPECT_EQ(solver.analyze(position)[column], solver.solve(position));
  }
}

TEST(TimedSearch, StopsOnceTheChoiceIsSettled) {
  EXPECT_EQ(searched(game("121212").position(), {}).depth(), 1);
  EXPECT_EQ(searched(game("12121").position(), {}).depth(), 1);
  EXPECT_EQ(searched(game("4455").position(), {}).depth(), 2);
}

TEST(TimedSearch, StopsEarlyWhenOneColumnStaysBest) {
  constexpr std::int64_t nodes = 200'000;
  Random random(5);
  int early_stops = 0;
  for (int round = 0; round < 20; ++round) {
    const TimedSearch search = searched(easy_opening(random, 6).position(), {.nodes = nodes});
    if (search.ranking()[0].estimate.is_forced() || search.ranking()[1].estimate.is_loss()) continue;
    EXPECT_GE(search.node_count(), nodes / 3);
    if (search.node_count() < nodes) ++early_stops;
  }
  EXPECT_GT(early_stops, 0);
}

TEST(TimedSearch, WhenSelectiveClaimsNoMoreThanIsTrue) {
  Random random(4);
  Solver solver;
  int claims = 0;
  for (int round = 0; round < 100; ++round) {
    const Position position = easy_opening(random, 16 + round % 10).position();
    const RankedColumn best = searched(position, {.depth = 10, .breadth = Breadth::selective}).ranking()[0];
    if (!best.estimate.is_forced()) continue;
    ++claims;
    const Score truth = *solver.analyze(position)[best.column];
    EXPECT_TRUE(best.estimate.is_win() ? truth >= best.estimate.score() : truth <= best.estimate.score());
  }
  EXPECT_GT(claims, 20);
}

TEST(TimedSearch, HasAnAnswerWhenTheClockRunsOut) {
  const TimedSearch search = searched(Position(), {.budget_ms = 0});
  EXPECT_GE(search.depth(), 1);
  EXPECT_LT(search.node_count(), 2 * TimedSearch::slice_nodes);
}

TEST(Negamax, ComesToTheSameValueHoweverOftenItIsInterrupted) {
  constexpr Estimate lowest{-Estimate::limit_points};
  constexpr Estimate highest{Estimate::limit_points};
  const Position position = game("4453").position();
  Negamax whole;
  const auto expected = whole.search(position, 10, lowest, highest, INT64_MAX);

  Negamax sliced;
  std::optional<Estimate> found;
  int slices = 0;
  for (; !found && slices < 10'000; ++slices) {
    found = sliced.search(position, 10, lowest, highest, sliced.node_count() + 1000);
  }
  EXPECT_EQ(found, expected);
  EXPECT_GT(slices, 10);
}

}  // namespace
}  // namespace connect4
