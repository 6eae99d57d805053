#include <connect4/coach/guide.h>
#include <connect4/coach/strategy_proof.h>
#include <connect4/coach/tactics.h>

#include <algorithm>

namespace connect4 {
namespace {

// What passing over the playable four in the hinted column would be, if there is another move to make.
std::optional<Explanation> oversight_beside(const Record& record, const Hint& hint) {
  const Position& position = record.position();
  const Bitboard wins = position.winning_moves();
  if (wins != 0)
    return Explanation{MoveTheme::missed_win, MoveRole::missed, record.size(), record.after(hint.column),
                       wins};
  const Bitboard others = position.playable() & ~column_cells(hint.column);
  if (others == 0) return std::nullopt;
  return find_oversight(record.after(column_of(others)), record.size());
}

bool is_at_once(Reason reason) { return reason == Reason::wins_now || reason == Reason::blocks_four; }

std::optional<Explanation> tactic_of(const Record& record, const Hint& hint) {
  if (is_at_once(hint.reason)) return oversight_beside(record, hint);
  return find_tactic(record.after(hint.column),
                     {record.size(), Verdict::best, hint.score, hint.score, hint.column});
}

// The left, middle or right three. They overlap, so that none of them gives the column away.
Bitboard columns_around(int column) {
  const int left = column < 2 ? 0 : (column > 4 ? 4 : 2);
  return column_cells(left) | column_cells(left + 1) | column_cells(left + 2);
}

Bitboard where_to_look(const Position& position, int column, const std::optional<Explanation>& explanation) {
  Bitboard discs = 0;
  if (explanation) {
    for (const Threat& threat : explanation->threats()) discs |= threat.four & position.occupied();
  }
  return discs != 0 ? discs : columns_around(column);
}

std::optional<FollowUp> follow_up_of(const Position& position, const Hint& hint) {
  auto own = find_follow_up(position.after(hint.column), hint.score.outcome());
  return own ? own : find_follow_up(position, (-hint.score).outcome());
}

}  // namespace

std::optional<GuidedHint> Guide::advance(Solver& solver, Budget& budget) {
  if (!hint_) {
    hint_ = find_hint(solver, record_.position(), budget);
    if (!hint_) return std::nullopt;
    tactic_ = tactic_of(record_, *hint_);
    if (!tactic_ && !is_at_once(hint_->reason) && hint_->score.outcome() == Outcome::win)
      playout_.emplace(record_.after(hint_->column), hint_->score, MoveRole::kept);
  }
  if (playout_ && !playout_->advance(solver, budget)) return std::nullopt;
  const auto found = explanation();
  return GuidedHint{found, where_to_look(record_.position(), hint_->column, found), *hint_,
                    follow_up_of(record_.position(), *hint_)};
}

// The mover's forced win comes first, then the opponent's, then a slower win, and last a column to keep out
// of.
std::optional<Explanation> Guide::explanation() const {
  if (tactic_ || is_at_once(hint_->reason)) return tactic_;
  const auto danger = find_danger(record_, hint_->column);
  if (danger && danger->theme != MoveTheme::played_under) return danger;
  const auto slower_win = playout_ ? playout_->explanation() : std::nullopt;
  return slower_win ? slower_win : danger;
}

}  // namespace connect4
