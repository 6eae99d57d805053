#include <connect4/coach/computer_move.h>
#include <connect4/game/notation.h>
#include <connect4/shipped/shipped.h>

#include <iostream>

int main() {
  using namespace connect4;
  const Parsed<Record> game = parse_position("4455");
  if (!game) return 1;
  Solver solver = shipped_solver();
  const Score score = solver.solve(game->position());
  const int column = computer_move(solver, Position(), Level::perfect, /*seed=*/1);
  std::cout << score.value() << ' ' << column_text(column) << '\n';  // 18 4
}
