// A still board with some cells ringed. It is no screen: it has no state, so one instance draws all of a
// page's.
#pragma once

#include <connect4/app/attributes.h>

#include <optional>
#include <span>
#include <string>

namespace connect4 {

struct Diagram {
  Record record;
  Bitboard marks = 0;
  ThemeChoice theme = ThemeChoice::automatic;
  // To the last attribute whose value was bad, and so was ignored.
  std::optional<Notice> objection;
};

// From an element's attributes, as each name followed by its value.
Diagram read_diagram(std::span<const std::string> attributes);

}  // namespace connect4
