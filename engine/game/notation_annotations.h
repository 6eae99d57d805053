// Takes off what people write around a game's moves: a label, tags, comments, side lines, marks, the result.
#pragma once

#include <string>
#include <string_view>

namespace connect4 {

// Of `plain_text`. What is left has no space at either end.
std::string without_annotations(std::string_view plain);

}  // namespace connect4
