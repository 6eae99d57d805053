// The hint for the turn in hand.
#pragma once

#include <connect4/protocol/messages.h>

#include <optional>

namespace connect4 {

struct Advice {
  int column = 0;
  Score score;
  Reason reason = Reason::wins_now;
};

struct Hint {
  bool asked = false;
  std::optional<Advice> advice;

  bool pending() const { return asked && !advice; }
};

}  // namespace connect4
