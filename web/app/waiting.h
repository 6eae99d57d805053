// Holds back whatever needs the later part of the code until that has come.
#pragma once

#include <connect4/app/state.h>

#include <string_view>
#include <vector>

namespace connect4 {

// Each returns whether the thing has to wait, and if so keeps it in `state.waiting`.
bool wait_for_screen(State& state, const Place& place, const std::vector<Place>& trail);
bool wait_for_dialog(State& state, std::string_view name);
bool wait_for_handler(State& state, const Event& event);

// Whether a start from this history entry, or else from the attributes, would have to wait.
bool starts_later(const State& state, std::string_view entry);

// Goes where the player was waiting to go, and returns the events to handle at last.
std::vector<Event> end_waiting(State& state);
// The download has failed. The next thing to need it asks again.
void give_up_waiting(State& state);

}  // namespace connect4
