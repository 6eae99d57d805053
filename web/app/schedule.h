// What happens with the passing of time alone.
#pragma once

#include <connect4/app/events.h>

#include <optional>

namespace connect4 {

// Moves the present forward, and the running clock with it.
void pass_time(State& state, double now_ms);
// Makes the move that the computer, the demo, a puzzle or the best line owes by now, if any.
void make_due_move(State& state, Effects& effects);
// When something will next change by itself. An idle game has no such time.
std::optional<double> next_wake_ms(const State& state);

}  // namespace connect4
