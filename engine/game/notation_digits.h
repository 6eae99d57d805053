// Reads what `to_text` writes and nothing else, for stored games. It needs none of the parser for people.
#pragma once

#include <connect4/game/record.h>

#include <optional>
#include <string_view>

namespace connect4 {

// Only if the text is a legal game in the digits 1 to 7. No text is the empty board.
std::optional<Record> parse_digits(std::string_view text);

}  // namespace connect4
