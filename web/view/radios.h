// A labelled row of options, of which one is chosen.
#pragma once

#include <connect4/view/controls.h>

#include <optional>
#include <span>
#include <string>

namespace connect4 {

struct Radio {
  std::string name;
  Action action;
  bool chosen = false;
  std::optional<Side> disc{};
  std::string note{};
  // Read out in place of a name that is an abbreviation.
  std::string_view full_name{};
};

float radio_row_height(const Metrics& metrics);
// Adds a row's label, and returns the room under it.
Rect add_row_label(Composer& out, Rect row, Message name);
// Returns the id of the chosen one.
std::string add_radio_row(Composer& out, Rect rect, Message name, std::span<const Radio> radios);
// "On", then "Off".
void add_switch_row(Composer& out, Rect rect, Message name, Setting setting, bool on);

}  // namespace connect4
