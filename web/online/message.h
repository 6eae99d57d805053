// The texts that friends exchange: a message, which is one claim, and the invitation in a link.
#pragma once

#include <connect4/store/room.h>

#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

inline constexpr int name_limit = 20;

// As typed, but on one line, with nothing that reorders the text around it, and cut to the limit.
std::string clean_name(std::string_view typed);

// "1 guest=KEY log=44D name=416e6e"
std::string to_message(const Claim& claim);
// It says nothing of whether the log keeps the rules.
std::optional<Claim> parse_message(std::string_view text);

struct Link {
  Invitation invitation{};
  // The sender knew that somebody had joined.
  bool is_taken = false;
  // A message, as the browser has signed and encrypted it.
  std::string parcel{};

  bool operator==(const Link&) const = default;
};

// "f416e6e.SECRET.HOST.PARCEL": the host's side, in upper case once the seat is taken, and their name; then
// the rest. It has only letters, digits and ".-_", which no chat program rewrites.
std::string to_text(const Link& link);
// Whatever follows the link, such as the end of a sentence, is passed over.
std::optional<Link> parse_link(std::string_view text);

}  // namespace connect4
