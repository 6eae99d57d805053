// Choices between moves that the search really met, with what each move would have cost.
#pragma once

#include <connect4/game/random.h>
#include <connect4/solver/ordering.h>

#include <array>
#include <cstdint>
#include <vector>

namespace connect4::fitting {

struct Sample {
  Position position;
  Bitboard last_move;
  solving::Killers killers;
  int alpha;
  // By column: the nodes searched, negative if the move failed, or one of these two.
  static constexpr std::int32_t no_choice = 0;
  static constexpr std::int32_t too_dear = 1 << 30;
  std::array<std::int32_t, column_count> costs;

  // The position in which the choice was made.
  solving::Branch branch() const;
};

// Solves random positions for about `nodes` nodes, ordering moves by `networks` if it is not null.
std::vector<Sample> collect_samples(const solving::Networks* networks, std::uint64_t nodes, Random& random);

}  // namespace connect4::fitting
