// The bench command: a fixed workload, whose node count changes only if a search does.
#pragma once

#include <connect4/solver/solver.h>

#include "options.h"

namespace connect4::cli {

void run_bench(const Options& options, Solver& solver);

}  // namespace connect4::cli
