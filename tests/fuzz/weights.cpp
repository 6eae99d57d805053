// Any file is refused, or is weights under which the solver's answer is still right.
#include <connect4/game/notation.h>
#include <connect4/shipped/shipped.h>

#include "checksummed.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace connect4;
  const auto as_given = Weights::parse({data, size});
  if (!as_given) require_plain(as_given.cause());
  if (size == 0) return 0;

  // Only a file of the right length is read any further, so the input is repeated to fill one.
  std::vector<std::uint8_t> contents(weights_file().size() - Weights::to_bytes({}).size());
  for (std::size_t index = 0; index < contents.size(); ++index) contents[index] = data[index % size];
  Solver solver({.table_mb = 1});
  solver.set_weights(*Weights::parse(packed_like(weights_file(), contents)));
  require(solver.solve(parse_position("55466554422442623")->position()) == Score(0));
  return 0;
}
