// A still board with some cells ringed. It is no screen: it has no state, so one instance draws all of a
// page's.
#pragma once

#include <connect4/app/attributes.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace connect4 {

struct Diagram {
  Record record;
  Bitboard marks = 0;
  ThemeChoice theme = ThemeChoice::automatic;
};

// From an element's attributes, as each name followed by its value. A bad value is ignored.
Diagram read_diagram(std::span<const std::string> attributes);
std::optional<Notice> diagram_objection(std::string_view name, std::string_view value);

}  // namespace connect4
