#include <connect4/coach/judge.h>
#include <connect4/coach/perfect_move.h>

#include <utility>

namespace connect4 {

PerfectMove::PerfectMove(const Position& position, Random random) : position_(position) {
  for (int place = column_count - 1; place > 0; --place)
    std::swap(order_[place], order_[random.below(place + 1)]);
}

std::optional<int> PerfectMove::choose(Solver& solver, Budget& budget) {
  if (!best_) {
    const auto score = solver.solve(position_, budget);
    if (!score) return std::nullopt;
    if (score->outcome() == Outcome::win) return first_to_reach(solver, position_, order_, *score, budget);
    best_ = solver.best_columns(position_, budget);
  }
  return best_ ? hardest_to_answer(solver, budget) : std::nullopt;
}

std::optional<int> PerfectMove::hardest_to_answer(Solver& solver, Budget& budget) {
  for (;; ++fewest_replies_) {
    for (const int column : order_) {
      if (!best_->columns[column]) continue;
      const auto will_do = best_->columns.count() == 1 ? true : leaves_at_most(column, solver, budget);
      if (!will_do) return std::nullopt;
      if (*will_do) return column;
    }
  }
}

// Looks at no more replies than it takes to tell whether the good ones are more than `fewest_replies_`.
std::optional<bool> PerfectMove::leaves_at_most(int column, Solver& solver, Budget& budget) {
  const Position child = position_.after(column);
  const Score good_score(best_->score.outcome() == Outcome::draw ? 0 : 1);
  auto& [seen, good] = replies_[column];
  for (; good <= fewest_replies_ && good + column_count - seen > fewest_replies_; ++seen) {
    const int reply = centre_out[seen];
    if (!child.has_room(reply)) continue;
    const auto is_good = solver.column_reaches(child, reply, good_score, budget);
    if (!is_good) return std::nullopt;
    if (*is_good) ++good;
  }
  return good <= fewest_replies_;
}

}  // namespace connect4
