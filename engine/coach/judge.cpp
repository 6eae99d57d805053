#include <connect4/coach/judge.h>

namespace connect4 {

std::optional<Judgement> judge_move(Solver& solver, const Record& record, int index, Budget& budget) {
  const Position position = record.prefix(index).position();
  const auto played = solver.solve_column(position, record[index], budget);
  if (!played) return std::nullopt;
  const auto best = solver.solve(position, budget);
  if (!best) return std::nullopt;

  Judgement judgement{.index = index, .played = *played, .best = *best, .best_column = record[index]};
  if (played == best) return judgement;
  judgement.verdict = played->outcome() == best->outcome() ? Verdict::slower : Verdict::mistake;
  for (const int column : centre_out) {
    if (column == record[index] || !position.has_room(column)) continue;
    const auto is_best = solver.column_reaches(position, column, *best, budget);
    if (!is_best) return std::nullopt;
    judgement.best_column = column;
    if (*is_best) break;
  }
  return judgement;
}

}  // namespace connect4
