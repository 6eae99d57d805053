// Keeps the browser's history in step with the trail of screens: an entry for each, and one for a dialog.
// Nothing else writes to it, so no change of screen can forget to.
#pragma once

#include <connect4/app/state.h>

#include <string>
#include <string_view>

namespace connect4 {

// A line for the dialog, and one for each place. A history entry is a route with a place.
std::string to_text(const Route& route);
Route parse_route(std::string_view text);

// The dialog's name on a line, and then a line for each place of the trail and for the screen. Each entry
// holds all of it, since a page can read no entry but the one that it is at.
std::string history_entry(const State& state);
// Opens what an entry describes. Returns false, having done nothing, if it is not one of ours.
bool restore_entry(State& state, std::string_view entry);

// The address has changed to an invitation, and the browser has added an entry for it.
void arrive_by_invitation(State& state, const std::string& invitation);
// Back or Forward has reached this entry.
void arrive(State& state, std::string_view entry);
// After every event: adds, rewrites or leaves an entry, so that the history says where the player is.
void sync_history(State& state);

}  // namespace connect4
