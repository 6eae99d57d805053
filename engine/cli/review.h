// The review command: each move's verdict and theme, and each side's key moment.
#pragma once

#include <connect4/solver/solver.h>

#include "options.h"

namespace connect4::cli {

// Returns whether every game could be read.
bool review_games(const Options& options, Solver& solver);

}  // namespace connect4::cli
