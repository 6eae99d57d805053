// Prints earlier_positions.txt: seeded positions that the plain solver is too slow to score in a test.
#include <iostream>

#include "../games.h"
#include "../plain_solver.h"

int main() {
  constexpr int position_count = 320;
  constexpr int fewest_discs = 14;
  constexpr int most_discs = 21;
  connect4::Random random(9);
  for (int index = 0; index < position_count; ++index) {
    const int disc_count = most_discs - index % (most_discs - fewest_discs + 1);
    const std::string moves = to_text(connect4::quiet_game(disc_count, random));
    std::cout << moves << ' ' << PlainSolver(moves).score() << '\n' << std::flush;
  }
}
