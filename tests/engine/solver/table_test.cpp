#include <connect4/solver/table.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "games.h"

namespace connect4::solving {
namespace {

constexpr std::size_t table_bytes = 1 << 20;

int bound_in(const Table& table, const Node& node, int alpha) {
  Proof proof;
  return table.find(node, alpha, proof);
}

TEST(Table, AnswersOnlyWhatABoundSettles) {
  for (const Sharing sharing : {Sharing::one_thread, Sharing::many_threads}) {
    Table table(table_bytes, sharing);
    const Node node = Node::of(position_of("1122335566771122"));
    table.store(node, 0, 3, {}, 1);
    table.store(node, 6, 5, {}, 1);
    EXPECT_EQ(bound_in(table, node, 2), 3);
    EXPECT_EQ(bound_in(table, node, 3), undecided);
    EXPECT_EQ(bound_in(table, node, 4), undecided);
    EXPECT_EQ(bound_in(table, node, 5), 5);
    table.clear();
    EXPECT_EQ(bound_in(table, node, 2), undecided);
  }
}

TEST(Table, AnswersForEachPositionThatMeetsTheProof) {
  const Node node = Node::of(position_of("1122335566771122"));
  Table table(table_bytes, Sharing::one_thread);
  const Proof proof{.own = cell_at(0, 0), .blocked = {.vertical = cell_at(6, 0)}, .columns = Proof::led};
  table.store(node, -3, -2, proof, 1);
  const auto swapping = [&](Bitboard cells) { return Node::of({node.mover ^ cells, node.occupied()}); };

  Proof found;
  EXPECT_EQ(table.find(swapping(cell_at(1, 0) | cell_at(1, 1)), -3, found), -2);
  EXPECT_EQ(found.own, proof.own);
  EXPECT_EQ(found.blocked, proof.blocked);
  EXPECT_EQ(found.columns, proof.columns);
  EXPECT_EQ(bound_in(table, swapping(cell_at(0, 0) | cell_at(0, 1)), -3), undecided);
  EXPECT_EQ(bound_in(table, swapping(cell_at(6, 0) | cell_at(1, 1)), -3), undecided);
  EXPECT_EQ(bound_in(table, node.after(node.playable() & column_cells(0)), -3), undecided);
}

TEST(Table, KeepsCostlyEntriesWhileItGrowsAndFills) {
  Table table(table_bytes, Sharing::one_thread);
  Random random(1);
  std::vector<Node> costly;
  for (int index = 0; index < 60'000; ++index) {
    const Node node = Node::of(quiet_game(12, random).position());
    if (index < 200) costly.push_back(node);
    table.store(node, 0, -7, {}, index < 200 ? 1'000'000 : 1);
  }
  EXPECT_GT(std::ranges::count_if(costly, [&](const Node& node) { return bound_in(table, node, 0) == -7; }),
            180);
}

}  // namespace
}  // namespace connect4::solving
