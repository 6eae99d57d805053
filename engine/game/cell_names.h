// Cells as people write them: "d3" is the third from the bottom in the fourth column.
#pragma once

#include <connect4/game/bitboard.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// From left to right, and upwards within a column.
std::vector<std::string> cell_names(Bitboard cells);

// In lower case.
std::optional<Bitboard> parse_cell_name(std::string_view name);

}  // namespace connect4
