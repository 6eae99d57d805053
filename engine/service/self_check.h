// A known answer, by which a machine that runs the solver wrongly is found out before it gives any other.
#pragma once

#include <connect4/solver/weights.h>

#include <optional>

namespace connect4 {

// Takes about a millisecond. Only with weights does the search run its own vector code, as well as the
// compiler's; some browsers have got WebAssembly's vectors wrong.
bool gives_known_answer(const std::optional<Weights>& weights);

}  // namespace connect4
