// The verdict on each move of a game, with its explanation.
#pragma once

#include <connect4/coach/playout.h>
#include <connect4/game/explanation.h>
#include <connect4/game/judgement.h>
#include <connect4/game/strategy.h>
#include <connect4/solver/solver.h>

#include <bitset>
#include <optional>
#include <vector>

namespace connect4 {

struct ReviewedMove {
  Judgement judgement{};
  std::bitset<column_count> best_columns{};
  // Empty where no theme applies.
  std::optional<Explanation> explanation{};
  // The mover's, from after the move, if one proves its result.
  std::optional<FollowUp> follow_up{};

  bool operator==(const ReviewedMove&) const = default;
};

// One move's review, and how far it has come.
class MoveReview {
 public:
  // Of the move made after `index` discs.
  MoveReview(const Record& record, int index) : record_(record), index_(index) {}

  // Empty if the budget ran out first. Calling again carries on.
  std::optional<ReviewedMove> advance(Solver& solver, Budget& budget);

 private:
  void plan_playouts();
  std::optional<Explanation> played_out() const;

  Record record_;
  int index_;
  std::optional<Judgement> judgement_;
  std::optional<ReviewedMove> move_;
  // These are played out only if no tactic explains the move.
  std::optional<Playout> after_move_;
  std::optional<Playout> after_best_;
};

// Every move but the first `given_moves`, in the order played. Without a limit.
std::vector<ReviewedMove> review_game(Solver& solver, const Record& record, int given_moves = 0);

}  // namespace connect4
