// The columns that Perfect chooses from: the best ones, and unless they win, those of them that leave the
// opponent the fewest replies that keep the result.
#pragma once

#include <connect4/game/position.h>
#include <connect4/solver/solver.h>

#include <bitset>
#include <optional>

namespace connect4 {

class PerfectMove {
 public:
  // The game must not be over.
  explicit PerfectMove(const Position& position) : position_(position) {}

  // Empty if the budget ran out first. Calling again carries on.
  std::optional<std::bitset<column_count>> columns(Solver& solver, Budget& budget);

 private:
  bool count_good_replies(Solver& solver, Budget& budget, const Position& child, Score good);

  Position position_;
  std::optional<BestColumns> best_;
  // How far the counting has come, as places in the centre-out order.
  int move_place_ = 0;
  int reply_place_ = 0;
  int good_replies_ = 0;
  int fewest_replies_ = column_count;
  std::bitset<column_count> hardest_;
};

}  // namespace connect4
