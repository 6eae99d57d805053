#include <connect4/coach/best_line.h>
#include <connect4/coach/judge.h>
#include <connect4/coach/playout.h>

#include <algorithm>
#include <cassert>
#include <vector>

namespace connect4 {
namespace {

// The winner's moves in a short win, with the four.
constexpr int short_moves = 5;
// Those that may go into making the threat of a long win that an error allowed or missed.
constexpr int preparing_moves = 2;

int horizon_of(int index, Score score, MoveRole role) {
  if (role != MoveRole::made && is_short(score, index)) return cell_count;
  if (role == MoveRole::allowed) return index + 2 * preparing_moves;
  return role == MoveRole::missed ? index + 2 * preparing_moves - 1 : index + 1;
}

}  // namespace

bool is_short(Score score, int disc_count) {
  return score.outcome() != Outcome::draw && score.winner_moves(disc_count) <= short_moves;
}

Playout::Playout(const Record& line, Score score, MoveRole role)
    : line_(line),
      role_(role),
      index_(line.size() - 1),
      winner_(side_to_move(role == MoveRole::allowed ? index_ + 1 : index_)),
      horizon_(horizon_of(index_, score, role)) {
  assert(!line.empty() && score.outcome() == (role == MoveRole::allowed ? Outcome::loss : Outcome::win));
}

bool Playout::advance(Solver& solver, Budget& budget) {
  while (!line_.is_over()) {
    const bool is_prepared = line_.size() >= horizon_;
    if (is_prepared && threats_in_view() == 0) return true;
    const auto column = is_prepared && line_.position().mover() == winner_
                            ? planned_move(solver, budget)
                            : best_move(solver, line_.position(), budget);
    if (!column) return false;
    line_.play(*column);
  }
  return true;
}

std::optional<Explanation> Playout::explanation() const {
  auto ending = ending_of(line_);
  // The move itself may have been the loser's last, or the four.
  if (!ending || line_.size() <= index_ + 2) return std::nullopt;
  ending->index = index_;
  const int made_at = ending->made_at();
  if (horizon_ == cell_count) {
    if (ending->threat_run() > 1) ending->theme = MoveTheme::forcing_line;
  } else if (ending->theme == MoveTheme::double_threat || made_at > horizon_) {
    return std::nullopt;
  }
  if (role_ == MoveRole::made && made_at <= index_) return std::nullopt;
  ending->role = role_ == MoveRole::kept && made_at > index_ ? MoveRole::made : role_;
  return ending;
}

// The winner's threats that could be the explanation, and have not been blocked yet.
Bitboard Playout::threats_in_view() const {
  const Bitboard threats = line_.prefix(horizon_).position().threats(winner_) & ~line_.position().occupied();
  if (role_ != MoveRole::made) return threats;
  const Bitboard made = threats & ~line_.prefix(index_).position().threats(winner_);
  return threats & (made | made << 1 | made >> 1);
}

// The winner fills the column under a stacked threat. Otherwise they wait, following up where that will do.
std::optional<int> Playout::planned_move(Solver& solver, Budget& budget) const {
  const Position& position = line_.position();
  if (position.winning_moves() != 0) return best_move(solver, position, budget);
  const Bitboard threats = threats_in_view();
  const auto reluctance = [&](int column) {
    if ((stacked_threats(threats) & column_cells(column)) != 0) return 0;
    const Bitboard forced = position.after(column).blocking_moves();
    if (forced != 0) return (forced & threats) != 0 ? 4 : 3;
    return column == line_.last_column() ? 1 : 2;
  };
  std::vector<int> columns;
  for (const int column : centre_out)
    columns.insert(std::ranges::upper_bound(columns, reluctance(column), {}, reluctance), column);
  return first_to_reach(solver, position, columns, Score(1), budget);
}

}  // namespace connect4
