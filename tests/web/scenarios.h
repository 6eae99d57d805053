// A state for every screen and dialog, with the longest words that each can hold.
#pragma once

#include <connect4/app/state.h>

#include <string>
#include <vector>

namespace connect4 {

struct Scenario {
  std::string name;
  State state;

  template <typename Kind>
  bool shows() const {
    return std::holds_alternative<Kind>(state.any_screen);
  }
  // With no dialog and no notice.
  bool is_plain() const { return !state.app.covered && !state.app.notice; }
};

const std::vector<Scenario>& scenarios();

}  // namespace connect4
