// Going from one screen or dialog to another.
#pragma once

#include <connect4/app/state.h>

#include <string_view>

namespace connect4 {

// Puts this screen in the present one's place, and closes any dialog.
void show(State& state, Place place);
// An unknown name closes the dialog.
void show_dialog(State& state, std::string_view name);
// Shows the screen of the trail that has this mode, if there is one, and leaves those that came after it.
bool return_to(State& state, std::string_view mode);

// Returns false for an action that is not about navigation.
bool navigate(State& state, const Action& action);

}  // namespace connect4
