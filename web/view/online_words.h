// What the screen says of a game with a friend, and the step that it offers next.
#pragma once

#include <connect4/app/online_screen.h>
#include <connect4/view/caption.h>

#include <string>

namespace connect4 {

// The player has won the game on show.
bool friend_lost(const OnlineScreen& screen);
Caption online_caption(const Composer& out, const OnlineScreen& screen);
std::string online_announcement(const Composer& out, const OnlineScreen& screen, const Caption& caption);

}  // namespace connect4
