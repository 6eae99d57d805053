// A proof claims more than the position that it was found for. The plain solver checks those claims.
#include <connect4/solver/search.h>
#include <connect4/solver/table.h>
#include <gtest/gtest.h>

#include <memory>
#include <vector>

#include "games.h"
#include "plain_solver.h"

namespace connect4::solving {
namespace {

struct Claim {
  Position position;
  int bound;
  bool is_lower;
  Proof proof;

  bool covers(const Position& other) const {
    return is_lower ? proof.holds_for(other.mover_discs(), other.opponent_discs())
                    : proof.holds_for(other.opponent_discs(), other.mover_discs());
  }
};

// A host that keeps all that its search proves.
struct Recorder : SingleThread {
  int find(const Branch& branch, Proof& proof) const { return table.find(branch.node, branch.alpha, proof); }
  void store(const Branch& branch, int bound, const Proof& proof, std::uint64_t nodes) {
    table.store(branch.node, branch.alpha, bound, proof, nodes);
    claims.push_back({{branch.node.mover, branch.node.occupied()}, bound, bound > branch.alpha, proof});
  }
  static bool should_halt(std::uint64_t) { return false; }
  static void on_ordered(const Branch&, std::span<Branch*>, const Killers&) {}

  Table table{std::size_t{1} << 20, Sharing::one_thread};
  std::vector<Claim> claims;
};

const std::vector<Claim>& claims() {
  static const std::vector<Claim> all = [] {
    Recorder recorder;
    const auto search = std::make_unique<Search<Recorder>>(recorder);
    Random random(10);
    while (recorder.claims.size() < 12'000) {
      const Node root = Node::of(quiet_game(26 + random.below(6), random).position());
      for (int alpha = -4; alpha < 4; ++alpha) search->test(root, alpha);
    }
    return recorder.claims;
  }();
  return all;
}

bool is_going(const Position& position) {
  return (cells_in_fours(position.mover_discs()) | cells_in_fours(position.opponent_discs())) == 0;
}

testing::AssertionResult is_true_of(const Claim& claim, const Position& position) {
  std::array<std::vector<int>, column_count> columns;
  for (Bitboard rest = position.occupied(); rest != 0; rest &= rest - 1) {
    columns[column_of(rest)].push_back((lowest_cell(rest) & position.discs(Side::first)) != 0 ? 1 : 2);
  }
  const int score = PlainSolver(columns).score();
  if (claim.is_lower ? score >= claim.bound : score <= claim.bound) return testing::AssertionSuccess();
  return testing::AssertionFailure() << testing::PrintToString(columns) << " scores " << score
                                     << ", past the bound of " << claim.bound;
}

Bitboard any_of(Bitboard cells, Random& random) {
  for (int skipped = random.below(std::popcount(cells)); skipped > 0; --skipped) cells &= cells - 1;
  return lowest_cell(cells);
}

TEST(Proofs, HoldForOtherColours) {
  Random random(11);
  int checked = 0;
  for (const Claim& claim : claims()) {
    Position position = claim.position;
    ASSERT_TRUE(claim.covers(position));
    for (int tries = 0; tries < 200; ++tries) {
      const Bitboard swapped =
          any_of(position.mover_discs(), random) | any_of(position.opponent_discs(), random);
      const Position next(position.mover_discs() ^ swapped, position.occupied());
      if (claim.covers(next) && is_going(next)) position = next;
    }
    ASSERT_TRUE(is_true_of(claim, position));
    if (position != claim.position) ++checked;
  }
  EXPECT_GT(checked, 5000);
}

// Takes the mover's disc and the prover's answer off the board, wherever the proof allows that.
TEST(Proofs, HoldWithTwoDiscsOnlyImagined) {
  std::array<int, 2> on_top_and_apart{};
  for (const Claim& claim : claims()) {
    if (claim.is_lower) continue;
    const Position& after = claim.position;
    for (Bitboard answers = after.opponent_discs() & ~(after.occupied() >> 1); answers != 0;
         answers &= answers - 1) {
      const Bitboard answer = lowest_cell(answers);
      const Bitboard occupied = after.occupied() ^ answer;
      for (Bitboard moves = after.mover_discs() & ~(occupied >> 1); moves != 0; moves &= moves - 1) {
        const Bitboard move = lowest_cell(moves);
        Proof proof = claim.proof;
        proof.undo_own_move(answer, after.opponent_discs() ^ answer, move);
        if (!proof.can_imagine(move)) continue;
        ASSERT_TRUE(is_true_of(claim, {after.mover_discs() ^ move, occupied ^ move}));
        ++on_top_and_apart[answer == move << 1 ? 0 : 1];
      }
    }
  }
  EXPECT_GT(on_top_and_apart[0], 200);
  EXPECT_GT(on_top_and_apart[1], 50);
}

TEST(Proofs, MirrorWithTheirPositions) {
  for (const Claim& claim : claims()) {
    const Claim image{claim.position.mirror(), claim.bound, claim.is_lower, claim.proof.mirrored()};
    ASSERT_TRUE(image.covers(image.position));
    ASSERT_EQ(image.proof.mirrored().blocked, claim.proof.blocked);
  }
}

}  // namespace
}  // namespace connect4::solving
