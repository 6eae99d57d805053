// A state for every screen and dialog, with the longest words that each can hold.
#pragma once

#include <connect4/app/state.h>

#include <string>
#include <vector>

namespace connect4 {

struct Scenario {
  std::string name;
  State state;
};

const std::vector<Scenario>& scenarios();

}  // namespace connect4
