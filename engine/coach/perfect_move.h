// Perfect's move: one of the best columns, and unless they win, one of those that leave the opponent the
// fewest replies that keep the result.
#pragma once

#include <connect4/game/position.h>
#include <connect4/game/random.h>
#include <connect4/solver/solver.h>

#include <array>
#include <optional>

namespace connect4 {

// It goes through the columns in a random order and takes the first that will do. That makes each equally
// likely, without the work of finding them all.
class PerfectMove {
 public:
  // The game must not be over.
  PerfectMove(const Position& position, Random random);

  // Empty if the budget ran out first. Calling again carries on.
  std::optional<int> choose(Solver& solver, Budget& budget);

 private:
  // How far the replies to one move have been looked through, from the centre out.
  struct Replies {
    int seen = 0;
    int good = 0;
  };

  std::optional<int> hardest_to_answer(Solver& solver, Budget& budget);
  std::optional<bool> leaves_at_most(int column, Solver& solver, Budget& budget);

  Position position_;
  std::array<int, column_count> order_ = centre_out;
  std::optional<BestColumns> best_;
  // No best column leaves fewer good replies than this.
  int fewest_replies_ = 1;
  std::array<Replies, column_count> replies_{};
};

}  // namespace connect4
