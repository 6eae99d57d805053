// Takes off what copying and pasting puts around a position: a link, typography, invisible marks.
#pragma once

#include <connect4/game/parsed.h>

#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

// In lower case, with ASCII punctuation, and with no white space but spaces, tabs and line feeds.
std::string plain_text(std::string_view text);

// The same of a link's position, or of the whole text if it is no link.
Parsed<std::string> plain_position(std::string_view pasted);

// What stands before two hex digits, and what stands for a space.
struct Escapes {
  char byte = '%';
  char space = '+';
};

std::string decoded(std::string_view text, Escapes escapes = {});
// The value of a field of a link's query, in its own case.
std::optional<std::string> link_field(std::string_view pasted, std::string_view name);

// Whether the text holds nothing that can be seen.
bool is_blank(std::string_view pasted);

}  // namespace connect4
