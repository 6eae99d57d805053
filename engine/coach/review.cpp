#include <connect4/coach/judge.h>
#include <connect4/coach/review.h>
#include <connect4/coach/strategy_proof.h>
#include <connect4/coach/tactics.h>

namespace connect4 {

std::optional<ReviewedMove> MoveReview::advance(Solver& solver, Budget& budget) {
  if (!judgement_) judgement_ = judge_move(solver, record_, index_, budget);
  if (!judgement_) return std::nullopt;
  if (!move_) {
    const auto best = solver.best_columns(record_.prefix(index_).position(), budget);
    if (!best) return std::nullopt;
    move_ = {*judgement_, best->columns, find_tactic(record_, *judgement_),
             find_follow_up(record_.prefix(index_ + 1).position(), judgement_->played.outcome())};
    if (!move_->explanation) plan_playouts();
  }
  if (after_move_ && !after_move_->advance(solver, budget)) return std::nullopt;
  if (after_best_ && !after_best_->advance(solver, budget)) return std::nullopt;
  if (!move_->explanation) move_->explanation = played_out();
  return move_;
}

void MoveReview::plan_playouts() {
  const auto& [index, verdict, played, best, best_column] = *judgement_;
  const Record before = record_.prefix(index);
  const bool lost_ground = verdict != Verdict::best && played.outcome() == Outcome::loss;
  if (played.outcome() == Outcome::win || lost_ground)
    after_move_.emplace(before.after(record_[index]), played,
                        lost_ground ? MoveRole::allowed : MoveRole::made);

  if (verdict == Verdict::mistake && best.outcome() == Outcome::win) {
    after_best_.emplace(before.after(best_column), best, MoveRole::missed);
  } else if (lost_ground && best.outcome() == Outcome::loss &&
             is_short(best, index) == is_short(played, index)) {
    // The game was lost already, so the move is to blame only if the best one allows nothing of the kind.
    after_best_.emplace(before.after(best_column), best, MoveRole::allowed);
  }
}

std::optional<Explanation> MoveReview::played_out() const {
  auto shown = after_move_ ? after_move_->explanation() : std::nullopt;
  auto better = after_best_ ? after_best_->explanation() : std::nullopt;
  if (better && better->role == MoveRole::allowed) return std::nullopt;
  // Nor is a slower defence to blame for a threat that was there before it.
  const bool is_old_threat = shown && shown->made_at() <= index_ && !is_short(judgement_->played, index_);
  if (is_old_threat && judgement_->best.outcome() == Outcome::loss) return std::nullopt;
  if (better && (!shown || better->theme < shown->theme)) {
    const Bitboard above_move = record_.prefix(index_).position().landing_cell(record_[index_]) << 1;
    if (better->cells == above_move && better->made_at() <= index_) better->role = MoveRole::spoiled;
    return better;
  }
  return shown ? shown : find_zugzwang(record_, index_);
}

std::vector<ReviewedMove> review_game(Solver& solver, const Record& record, int given_moves) {
  std::vector<ReviewedMove> moves;
  Budget unlimited;
  // From the last move back, since what is proved of a position helps with the ones before it.
  for (int index = record.size() - 1; index >= given_moves; --index) {
    moves.push_back(MoveReview(record, index).advance(solver, unlimited).value());
  }
  return {moves.rbegin(), moves.rend()};
}

}  // namespace connect4
