#include <connect4/coach/hint.h>
#include <connect4/coach/judge.h>
#include <connect4/shipped/shipped.h>

#include <algorithm>
#include <set>

#include "engine/support/games.h"
#include "engine/support/grid.h"

namespace connect4 {
namespace {

int count_at_least(const ColumnScores& scores, int value) {
  return static_cast<int>(
      std::ranges::count_if(scores, [&](const auto& score) { return score >= Score(value); }));
}

// What each sentence claims, in the order in which they are preferred.
Reason true_reason(const Grid& grid, const ColumnScores& scores, int column) {
  const Grid next = grid.after(column);
  if (grid.wins_at(grid.mover(), column)) return Reason::wins_now;
  if (grid.wins_at(grid.opponent(), column)) return Reason::blocks_four;
  if (next.winning_columns(grid.mover()).size() > 1 && next.winning_columns(grid.opponent()).empty()) {
    return Reason::two_threats;
  }
  if (count_at_least(scores, 1) > 0)
    return count_at_least(scores, 1) == 1 ? Reason::only_win : Reason::quickest_win;
  if (count_at_least(scores, 0) == 0) return Reason::longest_defence;
  const bool others_lose = count_at_least(scores, 0) == 1 && count_at_least(scores, -Score::limit) > 1;
  return others_lose ? Reason::only_draw : Reason::holds_draw;
}

class Coach : public testing::Test {
 protected:
  void check_hint(const Record& record, const ColumnScores& scores) {
    const Hint hint = find_hint(solver_, record.position(), unlimited_).value();
    EXPECT_EQ(scores[hint.column], std::ranges::max(scores));
    EXPECT_EQ(scores[hint.column], hint.score);
    EXPECT_EQ(hint.reason, true_reason(Grid::of(record), scores, hint.column));
    reasons_.insert(hint.reason);
  }

  void check_verdict(const Record& record, int index, const ColumnScores& scores) {
    const Score best = *std::ranges::max(scores);
    const Score played = *scores[record[index]];
    const bool same_result =
        (best.value() > 0) == (played.value() > 0) && (best.value() < 0) == (played.value() < 0);
    const Verdict verdict = played == best ? Verdict::best : same_result ? Verdict::slower : Verdict::mistake;

    const Judgement judgement = judge_move(solver_, record, index, unlimited_).value();
    EXPECT_EQ(judgement, (Judgement{index, verdict, played, best, judgement.best_column}));
    EXPECT_EQ(scores[judgement.best_column], best);
    EXPECT_EQ(judgement.best_column == record[index], played == best);
    verdicts_.insert(verdict);
  }

  Solver solver_ = shipped_solver();
  Budget unlimited_;
  std::set<Reason> reasons_;
  std::set<Verdict> verdicts_;
};

TEST_F(Coach, HintsAndVerdictsAreTrueThroughoutSeededGames) {
  constexpr int whole_games = 10;
  // Positions just past the book cost the most, so the other games are checked from here on.
  constexpr int cheap_discs = 16;
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Record record = easy_game(random);
    for (int index = record.size() - 1; index >= (round < whole_games ? 0 : cheap_discs); --index) {
      SCOPED_TRACE(to_text(record.prefix(index + 1)));
      const ColumnScores scores = solver_.analyze(record.prefix(index).position());
      check_hint(record.prefix(index), scores);
      check_verdict(record, index, scores);
    }
  }
  EXPECT_EQ(reasons_.size(), 8U);
  EXPECT_EQ(verdicts_.size(), 3U);
}

TEST_F(Coach, SaysNothingWhenItsBudgetIsSpent) {
  Budget spent{.nodes = 0};
  EXPECT_FALSE(find_hint(solver_, game("226744515337").position(), spent));
  EXPECT_FALSE(judge_move(solver_, game("2267445153374"), 12, spent));
}

}  // namespace
}  // namespace connect4
