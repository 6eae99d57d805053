#include <connect4/coach/computer_move.h>
#include <connect4/search/parity_evaluation.h>

#include <set>

#include "engine/support/games.h"
#include "ladder/lapses.h"

namespace connect4 {
namespace {

constexpr LineSet all_lines = {four_starts(all_cells, 1), four_starts(all_cells, 7),
                               four_starts(all_cells, 8), four_starts(all_cells, 9)};

// How often in 1000 turns each column is played.
std::array<int, column_count> choices(std::string_view moves, int rating) {
  const Record record = game(moves);
  const Player player = rated_player(rating);
  Random random(1);
  std::array<int, column_count> counts{};
  for (int turn = 0; turn < 1000; ++turn) ++counts[player(record, random)];
  return counts;
}

TEST(LineSet, CompletesOnlyItsOwnLines) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Bitboard discs = easy_opening(random, round % 36).position().mover_discs();
    EXPECT_EQ(completing_cells(discs, all_lines), completing_cells(discs));
    LineSet some{};
    Bitboard expected = 0;
    for (const Direction direction : {vertical, falling, horizontal, rising}) {
      // Sideways lines only, since a vertical one is completed from above alone.
      some[direction] = direction == vertical ? 0 : all_lines[direction] & random.next();
      for (Bitboard rest = some[direction]; rest != 0; rest &= rest - 1) {
        const Bitboard gaps = line_cells(rest & -rest, directions[direction]) & ~discs;
        if (std::has_single_bit(gaps)) expected |= gaps;
      }
    }
    EXPECT_EQ(completing_cells(discs, some) & ~discs, expected);
  }
}

TEST(ParityEvaluation, NamesTheWinnerMoreOftenThanCountingLines) {
  Solver solver({.table_mb = 1});
  Random random(2);
  int parity_lead = 0;
  for (int round = 0; round < 400; ++round) {
    const Position position = easy_opening(random, 22 + round % 8).position();
    if (position.winning_moves() != 0 || position.blocking_moves() != 0) continue;
    const int points = evaluate_by_parity(position, all_lines, all_lines).points;
    EXPECT_EQ(evaluate_by_parity(position.mirror(), all_lines, all_lines).points, points);
    const int result = solver.solve(position, Precision::weak).value();
    parity_lead += (points * result > 0 ? 1 : 0) - (evaluate(position).points * result > 0 ? 1 : 0);
  }
  EXPECT_GT(parity_lead, 10);
}

TEST(RatedMatches, MissesAboutHalfItsBlocksAt100AndNoneFrom1000) {
  Random random(3);
  const Lapses child = count_lapses(rated_player(100), rated_player(100), 1000, random);
  EXPECT_NEAR(child.blocks.percent(), 50, 10);
  EXPECT_GT(child.diagonal_blocks.percent(), child.straight_blocks.percent() + 15);
  const Lapses adult = count_lapses(rated_player(1000), rated_player(1000), 300, random);
  EXPECT_GT(adult.blocks.trials, 300);
  EXPECT_EQ(adult.blocks.hits, 0);
  EXPECT_EQ(adult.wins.hits, 0);
}

TEST(RatedPlayer, OverlooksAGapMoreThanAPlainRow) {
  EXPECT_GT(choices("17273", 200)[3], choices("17274", 200)[2] + 50);
}

TEST(RatedPlayer, AttendsToTheLastDisc) {
  // The same tower, finished just now or a turn ago.
  EXPECT_GT(choices("7616151", 200)[0], choices("1616157", 200)[0] + 50);
}

TEST(RatedPlayer, OpensTowardsTheCentre) {
  for (const int rating : {400, 800, 1200}) {
    const auto counts = choices("", rating);
    EXPECT_GT(counts[3], 2 * std::max(counts[0], counts[6])) << rating;
  }
}

TEST(RatedMatches, A200PointLeadScoresThreeQuarters) {
  Random random(4);
  for (int rating = 300; rating <= 1100; rating += 200) {
    EXPECT_NEAR(play_match(rated_player(rating), rated_player(rating - 200), 1000, random), 0.76, 0.06)
        << rating;
  }
}

TEST(RatedMatches, GoesOnImprovingAboveThat) {
  Random random(5);
  for (const int rating : {1400, 1800}) {
    EXPECT_GT(play_match(rated_player(rating), rated_player(rating - 400), 20, random), 0.7) << rating;
  }
}

TEST(RatedPlayer, SeesAndSearchesNoLessAsTheRatingRises) {
  for (int rating = min_rating; rating < max_rating; ++rating) {
    const Habits low = habits_at(rating);
    const Habits high = habits_at(rating + 1);
    ASSERT_LE(high.oversight.urgent_odds, low.oversight.urgent_odds);
    ASSERT_LE(high.oversight.other_odds, low.oversight.other_odds);
    ASSERT_GE(high.effort_nodes, low.effort_nodes);
    ASSERT_GE(high.parity_percent, low.parity_percent);
  }
}

TEST(RatedMatches, RarelyLosesToTheSameLineTwiceRunning) {
  Random random(6);
  for (const int rating : {700, 1200}) {
    const Rate repeats = count_repeated_losses(rated_player(rating), rated_player(rating + 100), 200, random);
    EXPECT_GT(repeats.trials, 80);
    EXPECT_LT(repeats.percent(), 2) << rating;
  }
}

TEST(RatedPlayer, StaysWithinItsNodeLimit) {
  Random random(7);
  Habits tireless = habits_at(max_rating);
  tireless.effort_nodes = 100'000'000;
  const RatedMove move = rated_move(Position(), 0, tireless, random);
  EXPECT_GE(move.node_count, rated_node_limit);
  EXPECT_LT(move.node_count, rated_node_limit + 1000);
}

TEST(RatedPlayer, ASeedRepeatsAGameWithoutTheSolver) {
  Solver solver({.table_mb = 1});
  const auto play = [&](int rating, int seed) {
    Record record;
    while (!record.is_over()) {
      if (!record.play(computer_move(solver, record, Strength::rated(rating), seed))) return std::string();
    }
    return to_text(record);
  };
  for (const int rating : {100, 900, 1400}) {
    std::set<std::string> games;
    for (int seed = 0; seed < 10; ++seed) games.insert(play(rating, seed));
    EXPECT_EQ(games.size(), 10U);
    EXPECT_TRUE(games.contains(play(rating, 3)));
    EXPECT_FALSE(games.contains(""));
  }
  EXPECT_EQ(solver.node_count(), 0U);
}

TEST(RatedPlayer, ReportsItsNodes) {
  Solver solver({.table_mb = 1});
  ComputerMove move(game("4453"), Strength::rated(1200), 1);
  Budget unlimited;
  move.choose(solver, unlimited);
  EXPECT_GE(move.node_count(), column_count);
}

TEST(RatedPlayer, PlaysFromAPositionAlone) {
  Solver solver({.table_mb = 1});
  Random random(8);
  for (int round = 0; round < 120; ++round) {
    const Position position = easy_opening(random, round % 40).position();
    EXPECT_TRUE(position.has_room(computer_move(solver, position, Strength::rated(100 + 10 * round), round)));
  }
}

}  // namespace
}  // namespace connect4
