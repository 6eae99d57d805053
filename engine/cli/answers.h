// The solve, analyze and move commands: one line of answer for each position.
#pragma once

#include <connect4/solver/solver.h>

#include "options.h"

namespace connect4::cli {

// Returns whether every position could be answered.
bool answer_positions(const Options& options, Solver& solver);

}  // namespace connect4::cli
