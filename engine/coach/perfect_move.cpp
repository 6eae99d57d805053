#include <connect4/coach/perfect_move.h>

namespace connect4 {

std::optional<std::bitset<column_count>> PerfectMove::columns(Solver& solver, Budget& budget) {
  if (!best_) best_ = solver.best_columns(position_, budget);
  if (!best_) return std::nullopt;
  const Outcome outcome = best_->score.outcome();
  if (outcome == Outcome::win || best_->columns.count() == 1) return best_->columns;

  const Score good(outcome == Outcome::draw ? 0 : 1);
  for (; move_place_ < column_count; ++move_place_) {
    const int column = centre_out[move_place_];
    if (!best_->columns[column]) continue;
    if (!count_good_replies(solver, budget, position_.after(column), good)) return std::nullopt;
    if (good_replies_ < fewest_replies_) hardest_.reset();
    if (good_replies_ <= fewest_replies_) {
      fewest_replies_ = good_replies_;
      hardest_.set(column);
    }
    good_replies_ = 0;
    reply_place_ = 0;
  }
  return hardest_;
}

// Gives up on a move once it is known to leave more than another does.
bool PerfectMove::count_good_replies(Solver& solver, Budget& budget, const Position& child, Score good) {
  for (; reply_place_ < column_count && good_replies_ <= fewest_replies_; ++reply_place_) {
    const int reply = centre_out[reply_place_];
    if (!child.has_room(reply)) continue;
    const auto is_good = solver.column_reaches(child, reply, good, budget);
    if (!is_good) return false;
    if (*is_good) ++good_replies_;
  }
  return true;
}

}  // namespace connect4
