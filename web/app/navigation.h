// Going from one screen or dialog to another.
#pragma once

#include <connect4/app/state.h>

#include <string_view>
#include <vector>

namespace connect4 {

// Puts this screen in the present one's place, and closes any dialog. Like `show_dialog`, it may have to wait
// for its code, and then changes nothing yet.
void show(State& state, Place place);
void show(State& state, Place place, std::vector<Place> trail);
// An unknown name closes the dialog.
void show_dialog(State& state, std::string_view name);
void follow(State& state, Route route);
// Shows the screen of the trail that has this mode, if there is one, and leaves those that came after it.
bool return_to(State& state, std::string_view mode);

// Returns false for an action that is not about navigation.
bool navigate(State& state, const Action& action);

}  // namespace connect4
