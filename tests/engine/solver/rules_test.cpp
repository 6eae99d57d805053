// Every shortcut of the search, at every null window, against the plain solver.
#include <connect4/shipped/shipped.h>
#include <connect4/solver/branch.h>
#include <gtest/gtest.h>

#include "games.h"
#include "known_positions.h"

namespace connect4::solving {
namespace {

// Checks each upper bound that `rule` gives. Returns how many were exact, and so had no room for error.
template <typename Rule>
int count_exact_bounds(int lowest_alpha, Rule rule) {
  int count = 0;
  for (const auto& [moves, position, score] : known_positions()) {
    const Node node = Node::of(position);
    // The search asks the rules only where there is a choice of moves.
    if (std::popcount(node.safe_moves()) < 2) continue;
    for (int alpha = lowest_alpha; alpha <= Score::limit; ++alpha) {
      Proof proof;
      const int bound = rule(node, alpha, proof).upper_bound;
      EXPECT_GE(bound, score) << moves << " at alpha " << alpha;
      if (bound == score && alpha == score) ++count;
    }
  }
  return count;
}

TEST(Rules, FollowingUpOnEvenRowsNeverUnderratesTheMover) {
  const auto rule = [](const Node& node, int alpha, Proof& proof) {
    return node.discs % 2 == 0 ? FollowUp::rule(node, alpha, proof) : Ruling{};
  };
  EXPECT_GT(count_exact_bounds(-Score::limit, rule), 100);
}

TEST(Rules, FollowingUpWithAnOddThreatNeverUnderratesTheMover) {
  const auto rule = [](const Node& node, int alpha, Proof& proof) {
    return node.discs % 2 != 0 ? FollowUp::rule(node, alpha, proof) : Ruling{};
  };
  EXPECT_GT(count_exact_bounds(-Score::limit, rule), 50);
}

TEST(Rules, SettleTheBoardsDrawnInTheirHeaders) {
  Proof proof;
  EXPECT_EQ(FollowUp::rule(Node::of(position_of("7456153341434436775766")), 0, proof).upper_bound, 0);
  EXPECT_EQ(Delay::rule(Node::of(position_of("35443133242443145732175655")), 2, proof).upper_bound, 2);
}

TEST(Rules, ALineThatRestsOnOneOfTheDefendersIsHarmless) {
  Proof proof;
  EXPECT_EQ(Delay::rule(Node::of(position_of("65427422533523431335764144166")), 0, proof).upper_bound, 0);
  EXPECT_EQ(proof.own, cell_at(3, 4) | cell_at(4, 4) | cell_at(5, 4) | cell_at(6, 4));
  // Here his line needs a loose cell, so aftereven would not do.
  EXPECT_EQ(FollowUp::rule(Node::of(position_of("226132112235336174237614")), 0, proof).upper_bound, 0);
}

TEST(Rules, DelayingNeverUnderratesTheMover) { EXPECT_GT(count_exact_bounds(0, Delay::rule), 200); }

TEST(Rules, BothWaysToPlayAMoveFindTheSameThreats) {
  for (const KnownPosition& known : known_positions()) {
    const Node node = Node::of(known.position);
    for (Bitboard rest = node.playable(); rest != 0; rest &= rest - 1) {
      ASSERT_EQ(node.after(lowest_cell(rest), node.half_made_lines()), node.after(lowest_cell(rest)))
          << known.moves;
    }
  }
}

TEST(Rules, ABranchSettlesOnlyOnATrueBound) {
  for (const auto& [moves, position, score] : known_positions()) {
    for (int alpha = -Score::limit; alpha <= Score::limit; ++alpha) {
      Branch branch;
      branch.start_at(Node::of(position), alpha);
      Proof proof;
      int settled = branch.play_forced_moves(proof);
      if (settled == undecided) settled = branch.apply_rules(proof);
      if (settled == undecided) continue;
      const int bound = branch.for_chooser(settled);
      ASSERT_TRUE(bound > alpha ? score >= bound : score <= bound) << moves << " at alpha " << alpha;
    }
  }
}

TEST(Rules, TheWholeSearchAgreesAtEveryWindow) {
  Solver solver = shipped_solver({.table_mb = 1});
  Budget budget;
  for (const auto& [moves, position, score] : known_positions()) {
    for (int target = -Score::limit; target <= Score::limit; ++target) {
      solver.clear();
      ASSERT_EQ(solver.is_at_least(position, Score(target), budget), score >= target)
          << moves << " " << target;
    }
  }
}

// Here each search also meets the proofs that other positions and other windows left in the table.
TEST(Rules, TheWholeSearchAgreesWithAFullTable) {
  Solver solver = shipped_solver({.table_mb = 1});
  for (const auto& [moves, position, score] : known_positions()) {
    ASSERT_EQ(solver.solve(position), Score(score)) << moves;
  }
}

}  // namespace
}  // namespace connect4::solving
