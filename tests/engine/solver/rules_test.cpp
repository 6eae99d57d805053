// Every shortcut of the search, at every null window, against the plain solver.
#include <connect4/solver/branch.h>
#include <connect4/solver/solver.h>
#include <gtest/gtest.h>

#include <map>
#include <vector>

#include "games.h"
#include "plain_solver.h"

namespace connect4::solving {
namespace {

struct Known {
  std::string moves;
  Position position;
  int score;
};

const std::vector<Known>& known_positions() {
  static const std::vector<Known> positions = [] {
    std::vector<Known> made;
    Random random(1);
    for (int index = 0; index < 6000; ++index) {
      const Record record =
          quiet_game(index % 20 == 0 ? 22 + random.below(4) : 26 + random.below(16), random);
      made.push_back({to_text(record), record.position(), PlainSolver(to_text(record)).score()});
    }
    return made;
  }();
  return positions;
}

// Checks each upper bound that `rule` gives. Returns how many were exact, and so had no room for error.
template <typename Rule>
int count_exact_bounds(int lowest_bar, Rule rule) {
  int count = 0;
  for (const auto& [moves, position, score] : known_positions()) {
    const Node node = Node::of(position);
    // The search asks the rules only where there is a choice of moves.
    if (std::popcount(node.safe_moves()) < 2) continue;
    for (int bar = lowest_bar; bar <= Score::limit; ++bar) {
      const int bound = rule(node, bar).upper_bound;
      EXPECT_GE(bound, score) << moves << " at bar " << bar;
      if (bound == score && bar == score) ++count;
    }
  }
  return count;
}

TEST(Rules, FollowingUpOnEvenRowsNeverUnderratesTheMover) {
  const auto rule = [](const Node& node, int bar) {
    return node.discs % 2 == 0 ? follow_up(node, bar) : Ruling{};
  };
  EXPECT_GT(count_exact_bounds(-Score::limit, rule), 100);
}

TEST(Rules, FollowingUpWithAnOddThreatNeverUnderratesTheMover) {
  const auto rule = [](const Node& node, int bar) {
    return node.discs % 2 != 0 ? follow_up(node, bar) : Ruling{};
  };
  EXPECT_GT(count_exact_bounds(-Score::limit, rule), 50);
}

TEST(Rules, DelayingNeverUnderratesTheMover) { EXPECT_GT(count_exact_bounds(0, Delay::rule), 200); }

TEST(Rules, ABranchSettlesOnlyOnATrueBound) {
  for (const auto& [moves, position, score] : known_positions()) {
    for (int bar = -Score::limit; bar <= Score::limit; ++bar) {
      Branch branch;
      branch.start_at(Node::of(position), bar);
      const int settled = branch.settle();
      if (settled == undecided) continue;
      const int bound = branch.for_chooser(settled);
      ASSERT_TRUE(bound > bar ? score >= bound : score <= bound) << moves << " at bar " << bar;
    }
  }
}

TEST(Rules, PositionsWithOneKeyHaveOneScore) {
  std::map<std::pair<std::uint64_t, std::uint64_t>, const Known*> seen;
  int shared_count = 0;
  for (const Known& known : known_positions()) {
    const Node node = Node::of(known.position);
    const Key key = Key::of(node, Prospects::of(node)).folded();
    const Known* first = seen.try_emplace({key.mover, key.opponent}, &known).first->second;
    ASSERT_EQ(first->score, known.score) << first->moves << " and " << known.moves;
    if (first->position != known.position) ++shared_count;
  }
  EXPECT_GT(shared_count, 100);
}

TEST(Rules, TheWholeSearchAgreesAtEveryWindow) {
  Solver solver({.table_mb = 1});
  Budget budget;
  for (const auto& [moves, position, score] : known_positions()) {
    for (int target = -Score::limit; target <= Score::limit; ++target) {
      solver.clear();
      ASSERT_EQ(solver.is_at_least(position, Score(target), budget), score >= target)
          << moves << " " << target;
    }
  }
}

}  // namespace
}  // namespace connect4::solving
