// The connect4 command.
#include <connect4/service/self_check.h>
#include <connect4/shipped/shipped.h>

#include <cstdlib>
#include <new>
#include <system_error>

#include "answers.h"
#include "bench.h"
#include "input_lines.h"
#include "options.h"
#include "platform.h"
#include "review.h"

namespace connect4::cli {
namespace {

[[noreturn]] void fail_for_memory() {
  fail("there is not enough memory; try a smaller --table-mb, or fewer --threads");
}

int run(const Options& options) {
  Solver solver =
      shipped_solver(options.solver, options.no_book ? BookUse::without_book : BookUse::with_book);
  if (options.command == Command::engine) {
    if (!gives_known_answer(*Weights::parse(weights_file()))) fail(to_english({Cause::miscalculation}));
    run_session(Service(std::move(solver), write_line));
  } else if (options.command == Command::bench) {
    run_bench(options, solver);
  } else {
    const auto answer = options.command == Command::review ? review_games : answer_positions;
    if (!answer(options, solver)) return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace connect4::cli

int main(int argc, char** argv) {
  using namespace connect4::cli;

  const auto parsed = parse_options(argc, argv);
  const auto* const options = std::get_if<Options>(&parsed);
  if (options == nullptr) return *std::get_if<int>(&parsed);

  std::set_new_handler(fail_for_memory);
  try {
    return run(*options);
  } catch (const std::system_error&) {
    // A thread could not be started.
    fail_for_memory();
  }
}
