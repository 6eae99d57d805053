#include <connect4/game/notation.h>
#include <connect4/service/self_check.h>
#include <connect4/solver/solver.h>

namespace connect4 {

bool gives_known_answer(const std::optional<Weights>& weights) {
  const auto record = parse_position("13412622651757341");
  if (!record) return false;
  // A solver of its own leaves the real one's table and counts as they were.
  Solver solver({.table_mb = SolverOptions::min_table_mb});
  solver.set_weights(weights);
  // Far more than it needs, so that a search that has gone astray ends all the same.
  Budget budget{.nodes = 1'000'000};
  return solver.solve(record->position(), budget) == Score(2);
}

}  // namespace connect4
