#include <connect4/coach/best_line.h>
#include <connect4/coach/judge.h>
#include <connect4/coach/strategy_proof.h>

#include <cassert>

namespace connect4 {

std::optional<int> best_move(Solver& solver, const Position& position, Budget& budget) {
  assert(!position.is_over());
  // Of two fours the left is blocked and the right is made, and not a third that the block may have opened.
  if (position.winning_moves() != 0) return column_of(std::bit_floor(position.winning_moves()));
  if (position.blocking_moves() != 0) return column_of(position.blocking_moves());
  const auto score = solver.solve(position, budget);
  if (!score) return std::nullopt;
  return first_to_reach(solver, position, centre_out, *score, budget);
}

bool play_best_line(Solver& solver, Record& line, Budget& budget) {
  while (!line.is_over()) {
    const auto column = best_move(solver, line.position(), budget);
    if (!column) return false;
    line.play(*column);
  }
  return true;
}

std::optional<FollowUp> first_follow_up(const Record& line, int from) {
  assert(line.is_over());
  const auto winner = line.winner();
  for (int count = from; count < line.size(); ++count) {
    if (winner == side_to_move(count)) continue;
    auto strategy = find_follow_up(line.prefix(count).position(), winner ? Outcome::win : Outcome::draw);
    if (strategy) return strategy;
  }
  return std::nullopt;
}

}  // namespace connect4
