#include <connect4/coach/hint.h>

namespace connect4 {
namespace {

// What a player can see on the board of a best column, if anything.
std::optional<Reason> visible_reason(const Position& position, int column) {
  if ((position.winning_moves() & column_cells(column)) != 0) return Reason::wins_now;
  if ((position.blocking_moves() & column_cells(column)) != 0) return Reason::blocks_four;
  const Position child = position.after(column);
  if (std::popcount(child.blocking_moves()) > 1 && child.winning_moves() == 0) return Reason::two_threats;
  return std::nullopt;
}

std::optional<Reason> reason_to_win(Solver& solver, const Position& position, const BestColumns& best,
                                    Budget& budget) {
  if (best.columns.count() > 1) return Reason::quickest_win;
  for (const int column : centre_out) {
    if (best.columns[column] || !position.has_room(column)) continue;
    const auto wins = solver.column_reaches(position, column, Score(1), budget);
    if (!wins) return std::nullopt;
    if (*wins) return Reason::quickest_win;
  }
  return Reason::only_win;
}

std::optional<Reason> proven_reason(Solver& solver, const Position& position, const BestColumns& best,
                                    Budget& budget) {
  switch (best.score.outcome()) {
    case Outcome::win: return reason_to_win(solver, position, best, budget);
    case Outcome::loss: return Reason::longest_defence;
    case Outcome::draw: break;
  }
  const bool others_lose = best.columns.count() == 1 && std::popcount(position.playable()) > 1;
  return others_lose ? Reason::only_draw : Reason::holds_draw;
}

}  // namespace

std::optional<Hint> find_hint(Solver& solver, const Position& position, Budget& budget) {
  const auto best = solver.best_columns(position, budget);
  if (!best) return std::nullopt;
  std::optional<int> most_central;
  for (const int column : centre_out) {
    if (!best->columns[column]) continue;
    if (const auto reason = visible_reason(position, column)) return Hint{column, best->score, *reason};
    if (!most_central) most_central = column;
  }
  const auto reason = proven_reason(solver, position, *best, budget);
  if (!reason) return std::nullopt;
  return Hint{most_central.value(), best->score, *reason};
}

}  // namespace connect4
