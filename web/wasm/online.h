// The calls of the browser's relay client.
#pragma once

#include <connect4/session/session.h>

namespace connect4 {

// The one that ui.cpp holds.
Session& session();

void declare_online();

}  // namespace connect4
