// Which move to try first. A good guess saves most of the search, and a bad one only costs time.
#pragma once

#include <connect4/solver/features.h>

#include <array>
#include <cstdint>
#include <limits>
#include <span>

namespace connect4::solving {

// A network has one hidden layer. A move's merit is the sum of the first half of the rectified units
// less the sum of the second half, so no multiplication is needed.
inline constexpr int unit_count = 32;

// Unsigned, so that sums wrap whatever a file holds.
struct alignas(64) Row {
  std::array<WordLanes, unit_count / 8> lanes;

  Row& operator+=(const Row& other) {
    for (std::size_t index = 0; index < lanes.size(); ++index) lanes[index] += other.lanes[index];
    return *this;
  }

  int merit() const {
    WordLanes sum{};
    for (std::size_t index = 0; index < lanes.size(); ++index) {
      const auto units = std::bit_cast<SignedWordLanes>(lanes[index]);
      const auto rectified = std::bit_cast<WordLanes>(units > 0 ? units : SignedWordLanes{});
      sum = 2 * index < lanes.size() ? sum + rectified : sum - rectified;
    }
    sum += __builtin_shufflevector(sum, sum, 4, 5, 6, 7, 0, 1, 2, 3);
    sum += __builtin_shufflevector(sum, sum, 2, 3, 0, 1, 6, 7, 4, 5);
    return static_cast<std::int16_t>(sum[0] + sum[1]);
  }
};

using Network = std::array<Row, rows::count>;

struct Networks {
  std::array<Network, network_count> each;
};

// Without weights: threats, above all those that are nearly playable, and then the centre.
inline int plain_merit(const Branch& parent, Bitboard cell) {
  const Node next = parent.node.after(cell);
  const Bitboard threats = next.opponent_threats & ~(next.mover_threats << 1);
  const int column = column_of(cell);
  return 21 * std::popcount(threats) + 84 * std::popcount(threats & (next.playable() << 1)) +
         35 * std::popcount(threats & (next.playable() << 2)) + std::min(column, column_count - 1 - column);
}

// `networks` may be null.
inline void rate_moves(const Branch& parent, std::span<Branch*> moves, Bitboard killer,
                       const Networks* networks) {
  if (networks == nullptr) {
    for (Branch* move : moves) move->merit = plain_merit(parent, move->cell);
  } else {
    const Network& network = networks->each[network_for(parent)];
    const Features features(parent, killer);
    Row position{};
    features.for_each_position_row([&](int row) { position += network[row]; });
    for (Branch* move : moves) {
      Row sum = position;
#pragma GCC unroll 16
      for (const int row : features.move_rows(*move)) sum += network[row];
      move->merit = sum.merit();
    }
  }
}

// Brings the best to the front. The first move nearly always settles a position or else all are needed,
// so the rest are not sorted.
inline void promote_best(std::span<Branch*> moves) {
  int best = std::numeric_limits<int>::min();
  for (std::size_t index = 0; index < moves.size(); ++index) {
    best = std::max(best, 8 * moves[index]->merit + 7 - static_cast<int>(index));
  }
  std::swap(moves[0], moves[7 - (best & 7)]);
}

}  // namespace connect4::solving
