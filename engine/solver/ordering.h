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

// A unit is one signed byte, which halves both the additions and the memory that they read. The fitter keeps
// sums in range. They are added as unsigned, so that they wrap whatever a file holds.
struct alignas(unit_count) Row {
  std::array<ByteLanes, 2> halves;

  Row& operator+=(const Row& other) {
    halves[0] += other.halves[0];
    halves[1] += other.halves[1];
    return *this;
  }

  int merit() const {
    const auto rectified = [](ByteLanes half) {
      const auto units = std::bit_cast<SignedByteLanes>(half);
      return units > 0 ? units : SignedByteLanes{};
    };
    // Each word holds two differences, which are widened before they are summed.
    const auto pairs = std::bit_cast<SignedWordLanes>(rectified(halves[0]) - rectified(halves[1]));
    SignedWordLanes sum =
        (pairs >> 8) + (std::bit_cast<SignedWordLanes>(std::bit_cast<WordLanes>(pairs) << 8) >> 8);
    sum += __builtin_shufflevector(sum, sum, 4, 5, 6, 7, 0, 1, 2, 3);
    sum += __builtin_shufflevector(sum, sum, 2, 3, 0, 1, 6, 7, 4, 5);
    return sum[0] + sum[1];
  }
};

using Network = std::array<Row, rows::count>;

struct Networks {
  std::array<Network, network_count> each;
};

// From here on a wrong choice costs less than a network does.
inline constexpr int first_unrated_disc = 31;

// Without a network: threats, above all those that are nearly playable, and then the centre.
inline int plain_merit(const Branch& parent, Bitboard cell) {
  const Node next = parent.node.after(cell);
  const Bitboard threats = next.opponent_threats & ~(next.mover_threats << 1);
  const int column = column_of(cell);
  return 21 * std::popcount(threats) + 84 * std::popcount(threats & (next.playable() << 1)) +
         35 * std::popcount(threats & (next.playable() << 2)) + std::min(column, column_count - 1 - column);
}

// `networks` may be null.
inline void rate_moves(const Branch& parent, std::span<Branch*> moves, const Killers& killers,
                       const Networks* networks) {
  if (networks == nullptr || parent.node.discs >= first_unrated_disc) {
    for (Branch* move : moves) move->rating = plain_merit(parent, move->cell);
  } else {
    const Network& network = networks->each[network_for(parent)];
    const Features features(parent, killers);
    Row position{};
    features.for_each_position_row([&](int row) { position += network[row]; });
    for (Branch* move : moves) {
      Row sum = position;
      features.for_each_move_row(*move, [&](int row) { sum += network[row]; });
      move->rating = sum.merit();
    }
  }
}

// Brings the best to the front. The first move nearly always settles a position or else all are needed,
// so the rest are not sorted.
inline void promote_best(std::span<Branch*> moves) {
  int best = std::numeric_limits<int>::min();
  for (std::size_t index = 0; index < moves.size(); ++index) {
    best = std::max(best, 8 * moves[index]->rating + 7 - static_cast<int>(index));
  }
  std::swap(moves[0], moves[7 - (best & 7)]);
}

}  // namespace connect4::solving
