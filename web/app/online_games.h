// Rooms in the library, and the game document that each of their rounds has.
#pragma once

#include <connect4/app/app.h>
#include <connect4/online/exchange.h>
#include <connect4/online/message.h>

#include <functional>
#include <string>
#include <string_view>

namespace connect4 {

const Room* find_room(const App& app, std::string_view id);
// Puts a room for this invitation in the library, unless one is there already.
void keep_room(App& app, const Invitation& invitation);
// Applies `change` to a room of the library and saves it. Returns whether that changed anything.
bool change_room(App& app, std::string_view id, const std::function<void(Room&)>& change);

// As this browser's party played it, or for a watcher as the host did.
Game game_of(const std::string& room, const Agreement& agreement, int round);
// Brings the documents up to date, but for any that the player has deleted.
void save_rounds(App& app, const std::string& room, const Agreement& agreement);

// Makes a room with these keys, as the settings ask, and goes to it.
void invite(App& app, const TakeKeys& keys);

// Empty if they gave none.
std::string name_of(const Room& room, const Agreement& agreement, Party party);
Link link_of(const Room& room, const Agreement& agreement);
Place online_place(const Link& link);

}  // namespace connect4
