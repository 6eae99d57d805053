#include <connect4/game/random.h>
#include <connect4/solver/table.h>
#include <gtest/gtest.h>

namespace connect4::solving {
namespace {

constexpr std::size_t table_bytes = 1 << 20;

Key random_key(Random& random) { return {random.next() >> 8, random.next() >> 8}; }

TEST(Table, TellsApartKeysWithOneHash) {
  for (const bool is_shared : {false, true}) {
    Table table(table_bytes, is_shared);
    const Key key{1, 2};
    table.store(key, key.hash(), {.lower = 3}, 1);
    table.store(key, key.hash(), {.upper = 5}, 1);
    EXPECT_EQ(table.find(key, key.hash()).lower, 3);
    EXPECT_EQ(table.find(key, key.hash()).upper, 5);
    for (int bit = 0; bit < 56; ++bit) {
      const std::uint64_t flip = std::uint64_t{1} << bit;
      EXPECT_EQ(table.find({key.mover ^ flip, key.opponent}, key.hash()).lower, Bounds{}.lower);
      EXPECT_EQ(table.find({key.mover, key.opponent ^ flip}, key.hash()).lower, Bounds{}.lower);
    }
    table.clear();
    EXPECT_EQ(table.find(key, key.hash()).lower, Bounds{}.lower);
  }
}

TEST(Table, KeepsCostlyEntriesWhileItGrowsAndFills) {
  Table table(table_bytes, false);
  Random random(1);
  constexpr int costly_count = 200;
  for (int index = 0; index < 100'000; ++index) {
    const Key key = random_key(random);
    table.store(key, key.hash(), {.upper = -7}, index < costly_count ? 1'000'000 : 1);
  }
  random = Random(1);
  int kept = 0;
  for (int index = 0; index < costly_count; ++index) {
    const Key key = random_key(random);
    if (table.find(key, key.hash()).upper == -7) ++kept;
  }
  EXPECT_GT(kept, costly_count * 9 / 10);
}

}  // namespace
}  // namespace connect4::solving
