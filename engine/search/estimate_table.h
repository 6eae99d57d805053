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

  static constexpr int index_bits = 18;
  static constexpr int check_bits = 56 - index_bits;

  struct Entry {
    std::uint64_t check : check_bits = 0;
    std::int64_t points : 15 = 0;
    std::uint64_t depth : 6 = 0;
    std::uint64_t column : 3 = 0;
    std::uint64_t bound : 2 = none;
  };

  // Its bound is `none` if the position is not here.
  Entry find(const Position& position) const {
    const std::uint64_t hash = hash_of(position);
    for (const Entry& entry : buckets_[hash >> check_bits]) {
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
    auto& [deepest, newest] = buckets_[hash >> check_bits];
    if (deepest.check != entry.check && deepest.depth > entry.depth) {
      newest = entry;
      return;
    }
    if (deepest.check != entry.check) newest = deepest;
    deepest = entry;
  }

  void prefetch(const Position& position) const {
    __builtin_prefetch(&buckets_[hash_of(position) >> check_bits]);
  }

 private:
  static constexpr std::uint64_t check_mask = (std::uint64_t{1} << check_bits) - 1;

  // An odd factor permutes the 56-bit keys, so index and check together name one position.
  static std::uint64_t hash_of(const Position& position) {
    return (position.key() * 0x9e3779b97f4a7d << 8) >> 8;
  }

  std::vector<std::array<Entry, 2>> buckets_{std::size_t{1} << index_bits};
};

}  // namespace connect4
