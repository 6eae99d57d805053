// The cards of a game with a friend.
#pragma once

#include <connect4/app/online_screen.h>
#include <connect4/view/composer.h>

namespace connect4 {

// What somebody sees who has opened a link, until they join or watch.
void add_invitation(Composer& out, const OnlineScreen& screen);

}  // namespace connect4
