#include "rate.h"

#include <connect4/coach/best_line.h>
#include <connect4/coach/computer_move.h>
#include <connect4/game/player_rating.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace connect4 {
namespace {

// Each round meets the opponent whose rating is the puzzle's so far, since a try tells most at even chances.
constexpr int round_count = 8;
constexpr int tries_in_a_round = 5;
constexpr PlayerRating unrated{.rating = 900, .deviation = 600};

// As a person must: every move the best there is, against the longest defence.
bool solves(Solver& solver, const Puzzle& puzzle, Strength opponent, Random& random) {
  Budget unlimited;
  Record record = puzzle.record;
  for (;;) {
    const Score best = puzzle.goal == Goal::hold ? Score(0) : solver.solve(record.position());
    const int column = computer_move(solver, record, opponent, random.next());
    if (!solver.column_reaches(record.position(), column, best, unlimited).value()) return false;
    record.play(column);
    if (puzzle.goal == Goal::hold || record.is_over()) return true;
    record.play(best_move(solver, record.position(), unlimited).value());
  }
}

}  // namespace

int rate_puzzle(Solver& solver, const Puzzle& puzzle) {
  Random random(puzzle.record.position().key());
  // The puzzle is rated as a player who wins whenever it is not solved.
  PlayerRating rated = unrated;
  for (int round = 0; round < round_count; ++round) {
    const Strength opponent = auto_strength(rated);
    std::vector<RatedGame> tries(tries_in_a_round,
                                 {.opponent_rating = static_cast<double>(rating_of(opponent))});
    for (RatedGame& each : tries) each.score = solves(solver, puzzle, opponent, random) ? 0 : 1;
    rated = after_period(rated, tries);
  }
  return std::max(10 * static_cast<int>(std::lround(rated.rating / 10)), min_rating);
}

}  // namespace connect4
