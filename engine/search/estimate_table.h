// The timed search's transposition table. It holds estimates, so the solver never sees it.
#pragma once

#include <connect4/game/position.h>

#include <array>
#include <cstdint>
#include <vector>

namespace connect4 {

class EstimateTable {
 public:
  enum Bound : std::uint8_t { none, lower, upper, exact };

  static constexpr int max_index_bits = 18;
  static constexpr int check_bits = 56 - max_index_bits;

  struct Entry {
    std::uint64_t check : check_bits = 0;
    std::int64_t points : 15 = 0;
    std::uint64_t depth : 6 = 0;
    std::uint64_t column : 3 = 0;
    std::uint64_t bound : 2 = none;
  };

  // A short search does better with a small table, which is quick to clear. Only the largest tells all
  // positions apart; a smaller one confuses two of them about once in 2^37 looks.
  explicit EstimateTable(int index_bits = max_index_bits)
      : index_shift_(56 - index_bits), buckets_(std::size_t{1} << index_bits) {}

  // Its bound is `none` if the position is not here.
  Entry find(const Position& position) const {
    const std::uint64_t hash = hash_of(position);
    for (const Entry& entry : buckets_[hash >> index_shift_]) {
      if (entry.check == (hash & check_mask)) return entry;
    }
    return {};
  }

  // A bucket keeps its deepest entry and its newest. The deep ones let an interrupted search find its
  // way back to where it was.
  void store(const Position& position, int depth, int points, Bound bound, int column) {
    const std::uint64_t hash = hash_of(position);
    const Entry entry{hash & check_mask, points, static_cast<unsigned>(depth), static_cast<unsigned>(column),
                      bound};
    auto& [deepest, newest] = buckets_[hash >> index_shift_];
    if (deepest.check != entry.check && deepest.depth > entry.depth) {
      newest = entry;
      return;
    }
    if (deepest.check != entry.check) newest = deepest;
    deepest = entry;
  }

  void prefetch(const Position& position) const {
    __builtin_prefetch(&buckets_[hash_of(position) >> index_shift_]);
  }

 private:
  static constexpr std::uint64_t check_mask = (std::uint64_t{1} << check_bits) - 1;

  // An odd factor permutes the 56-bit keys, so index and check together name one position.
  static std::uint64_t hash_of(const Position& position) {
    return (position.key() * 0x9e3779b97f4a7d << 8) >> 8;
  }

  int index_shift_;
  std::vector<std::array<Entry, 2>> buckets_;
};

}  // namespace connect4
