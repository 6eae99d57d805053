// Takes off what copying and pasting puts around a game's moves: a link, typography, invisible marks.
#pragma once

#include <connect4/game/parsed.h>

#include <string>
#include <string_view>

namespace connect4 {

// The moves in lower case, with ASCII punctuation and plain spaces, and with no space at either end.
Parsed<std::string> plain_moves(std::string_view pasted);

// Whether the text holds nothing that can be seen.
bool is_blank(std::string_view pasted);

}  // namespace connect4
