// What each of the player's actions does.
#pragma once

#include <connect4/app/events.h>

namespace connect4 {

void perform(State& state, Action action, Effects& effects);

}  // namespace connect4
