#include <connect4/coach/computer_move.h>
#include <connect4/shipped/shipped.h>

#include <algorithm>
#include <set>

#include "engine/support/games.h"

namespace connect4 {
namespace {

class Levels : public testing::Test {
 protected:
  std::set<int> choices(const Position& position, Level level, int seed_count = 20) {
    std::set<int> columns;
    for (int seed = 0; seed < seed_count; ++seed)
      columns.insert(computer_move(solver_, position, level, seed));
    return columns;
  }

  std::set<int> best_columns(const Position& position) {
    const ColumnScores scores = solver_.analyze(position);
    std::set<int> columns;
    for (int column = 0; column < column_count; ++column) {
      if (scores[column] == std::ranges::max(scores)) columns.insert(column);
    }
    return columns;
  }

  // Replies that keep the opponent's result.
  int good_replies(const Position& child) {
    if (child.is_over()) return 0;
    const ColumnScores signs = solver_.analyze(child, Precision::weak);
    return static_cast<int>(std::ranges::count(signs, std::ranges::max(signs)));
  }

  Solver solver_ = shipped_solver();
};

TEST_F(Levels, AllWinElseBlock) {
  for (const Level level : {Level::basic, Level::easy, Level::medium, Level::hard, Level::perfect}) {
    EXPECT_EQ(choices(game("121212").position(), level, 4), std::set{0});
    EXPECT_EQ(choices(game("1212126").position(), level, 4), std::set{1});
    EXPECT_EQ(choices(game("12121").position(), level, 4), std::set{0});
  }
}

TEST_F(Levels, AllBlockOneOfTwoThreats) {
  for (const Level level : {Level::basic, Level::easy, Level::medium, Level::hard, Level::perfect}) {
    for (const int column : choices(game("44553").position(), level, 6))
      EXPECT_TRUE(column == 1 || column == 5);
  }
}

TEST_F(Levels, MediumSometimesTakesARunnerUpThatIsClose) {
  Random random(1);
  int strays = 0;
  for (int round = 0; round < 150; ++round) {
    const Position position = easy_opening(random, round % 30).position();
    TimedSearch search(position, {.depth = 7, .margin_points = Estimate::limit_points / 10});
    while (!search.is_done()) search.run_slice();
    const Estimate best = search.ranking()[0].estimate;
    const int column = computer_move(solver_, position, Level::medium, round);
    const Estimate chosen = std::ranges::find(search.ranking(), column, &RankedColumn::column)->estimate;
    EXPECT_LT(best.points - chosen.points, best.is_forced() ? 1 : 8);
    strays += chosen != best ? 1 : 0;
  }
  EXPECT_GT(strays, 0);
  EXPECT_LT(strays, 25);
}

TEST_F(Levels, EasyAndMediumVaryAndOneSeedRepeats) {
  for (const Level level : {Level::easy, Level::medium}) {
    const auto play = [&](int seed) {
      Record record;
      while (!record.is_over() && record.size() < 12) {
        record.play(record.size() % 2 == 0 ? basic_move(record.position())
                                           : computer_move(solver_, record.position(), level, seed));
      }
      return to_text(record);
    };
    std::set<std::string> games;
    for (int seed = 0; seed < 20; ++seed) games.insert(play(seed));
    EXPECT_GT(games.size(), 1U);
    EXPECT_EQ(play(3), play(3));
  }
}

TEST_F(Levels, HardOpensInTheCentre) { EXPECT_EQ(choices(Position(), Level::hard), std::set{3}); }

TEST_F(Levels, HardSearchesForItselfBefore14Discs) {
  Random random(2);
  ComputerMove move(easy_opening(random, late_game_discs - 1).position(), Level::hard, 0);
  Budget slice{.nodes = 1};
  move.choose(solver_, slice);
  EXPECT_GT(move.node_count(), 0);
  EXPECT_EQ(solver_.node_count(), 0U);
}

TEST_F(Levels, HardPlaysEveryBestMoveFrom14DiscsOn) {
  Random random(3);
  for (int round = 0; round < 28; ++round) {
    const Position position = easy_opening(random, late_game_discs + round).position();
    if (std::popcount(position.blocking_moves()) > 0) continue;
    EXPECT_EQ(choices(position, Level::hard, 60), best_columns(position));
  }
}

TEST_F(Levels, PerfectPlaysTheBestMovesThatLeaveFewestGoodReplies) {
  Random random(4);
  for (int round = 0; round < 90; ++round) {
    const Record record = easy_opening(random, 14 + round % 28);
    const Position& position = record.position();
    std::set<int> expected = best_columns(position);
    if (solver_.solve(position).outcome() != Outcome::win) {
      int fewest = column_count;
      for (const int column : expected) fewest = std::min(fewest, good_replies(position.after(column)));
      std::erase_if(expected, [&](int column) { return good_replies(position.after(column)) > fewest; });
    }
    if (position.blocking_moves() != 0) continue;
    EXPECT_EQ(choices(position, Level::perfect, 60), expected) << to_text(record);
  }
}

TEST_F(Levels, PerfectWinsMovingFirst) {
  Random random(5);
  for (const Level level : {Level::basic, Level::easy, Level::medium, Level::perfect}) {
    Record record;
    while (!record.is_over()) {
      const Level mover = record.position().mover() == Side::first ? Level::perfect : level;
      record.play(computer_move(solver_, record.position(), mover, random.next()));
    }
    EXPECT_EQ(record.winner(), Side::first) << to_text(record);
  }
}

TEST_F(Levels, SlicesDoNotChangeTheChoice) {
  Random random(6);
  for (const Level level : {Level::medium, Level::hard, Level::perfect}) {
    for (int round = 0; round < 8; ++round) {
      const Position position = easy_opening(random, 15 + round).position();
      solver_.clear();
      ComputerMove move(position, level, round);
      std::optional<int> column;
      while (!column) {
        Budget slice{.nodes = 500};
        column = move.choose(solver_, slice);
      }
      EXPECT_EQ(column, computer_move(solver_, position, level, round));
    }
  }
}

}  // namespace
}  // namespace connect4
