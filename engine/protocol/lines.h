// The text form of requests and replies, one a line: "7 move pos=4453 level=hard", "7 done column=4".
#pragma once

#include <connect4/game/parsed.h>
#include <connect4/protocol/messages.h>

#include <cstddef>
#include <string>
#include <string_view>

namespace connect4 {

inline constexpr std::size_t line_limit_bytes = 512;

std::string to_line(const Request& request);
std::string to_line(const Reply& reply);

Parsed<Request> parse_request(std::string_view line);
Parsed<Reply> parse_reply(std::string_view line);

// The id to answer under, even if the rest of the line is refused. 0 if it has none.
int line_id(std::string_view line);
// Likewise, whether it has `codes=1`.
bool asks_for_codes(std::string_view line);

}  // namespace connect4
