// The whole game as one function: state, event and time in; new state and effects out.
#pragma once

#include <connect4/app/events.h>
#include <connect4/app/state.h>

namespace connect4 {

Effects update(State& state, const Event& event, Time time);

}  // namespace connect4
