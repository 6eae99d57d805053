// The connect4 command.
#include <connect4/shipped/shipped.h>

#include <cstdlib>

#include "answers.h"
#include "bench.h"
#include "lines.h"
#include "options.h"
#include "platform.h"

int main(int argc, char** argv) {
  using namespace connect4;
  using namespace connect4::cli;

  const auto parsed = parse_options(argc, argv);
  const auto* const options = std::get_if<Options>(&parsed);
  if (options == nullptr) return *std::get_if<int>(&parsed);

  Solver solver =
      shipped_solver(options->solver, options->no_book ? BookUse::without_book : BookUse::with_book);
  if (options->command == Command::engine) {
    run_session(Service(std::move(solver), write_line));
  } else if (options->command == Command::bench) {
    run_bench(*options, solver);
  } else if (!answer_positions(*options, solver)) {
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
