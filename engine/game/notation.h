// Games as text. Code counts columns and rows from 0 and people count from 1; this file converts.
#pragma once

#include <connect4/game/parsed.h>
#include <connect4/game/record.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

// Room for a link with a long path and tracking parameters.
inline constexpr std::size_t position_limit_bytes = 2048;

std::string column_text(int column);
std::string row_text(int row);
std::optional<int> parse_column(std::string_view text);

// "4453"
std::string to_text(const Record& record);

// Reads "4453", "4 4 5 3", "4,4,5,3", "[4, 4, 5, 3]", "ddec", "D1 d2 E1 c1", a link with "?pos=4453",
// and the benchmark line "4453 -2". No moves at all is the empty board. A finished game is accepted.
Parsed<Record> parse_position(std::string_view text);

}  // namespace connect4
