#include <connect4/coach/judge.h>

#include <cassert>

namespace connect4 {

std::optional<Judgement> judge_move(Solver& solver, const Record& record, int index, Budget& budget) {
  assert(index >= 0 && index < record.size());
  const Position position = record.prefix(index).position();
  const auto played = solver.solve_column(position, record[index], budget);
  if (!played) return std::nullopt;
  const auto best = solver.solve(position, budget);
  if (!best) return std::nullopt;
  if (played == best) return Judgement{index, Verdict::best, *played, *best, record[index]};

  const auto best_column = first_to_reach(solver, position, centre_out, *best, budget);
  if (!best_column) return std::nullopt;
  const Verdict verdict = played->outcome() == best->outcome() ? Verdict::slower : Verdict::mistake;
  return Judgement{index, verdict, *played, *best, *best_column};
}

std::optional<int> first_to_reach(Solver& solver, const Position& position, std::span<const int> columns,
                                  Score score, Budget& budget) {
  Bitboard untried = position.playable();
  for (const int column : columns) {
    if (!position.has_room(column)) continue;
    untried &= ~column_cells(column);
    if (untried == 0) return column;
    const auto reaches = solver.column_reaches(position, column, score, budget);
    if (!reaches) return std::nullopt;
    if (*reaches) return column;
  }
  assert(false);
  return std::nullopt;
}

}  // namespace connect4
