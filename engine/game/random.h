// Seeded random numbers. The standard distributions differ between libraries, and a seed must give
// the same game everywhere.
#pragma once

#include <cstdint>

namespace connect4 {

// SplitMix64.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed = 0) : state_(seed) {}

  constexpr std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15;
    std::uint64_t mixed = (state_ ^ (state_ >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

  // From 0 to bound - 1.
  constexpr int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }
  constexpr bool chance(int percent) { return below(100) < percent; }

  // An unrelated stream for each `key`, so that one seed can serve every position of a game.
  static constexpr Random for_key(std::uint64_t seed, std::uint64_t key) {
    return Random(Random(seed).next() ^ Random(~key).next());
  }

 private:
  std::uint64_t state_;
};

}  // namespace connect4
