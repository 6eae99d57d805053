// A best column, with the plainest true reason for playing it.
#pragma once

#include <connect4/game/judgement.h>
#include <connect4/game/position.h>
#include <connect4/solver/solver.h>

#include <optional>

namespace connect4 {

struct Hint {
  int column = 0;
  Score score{};
  Reason reason = Reason::wins_now;

  bool operator==(const Hint&) const = default;
};

// The game must not be over. Empty if the budget ran out first.
std::optional<Hint> find_hint(Solver& solver, const Position& position, Budget& budget);

}  // namespace connect4
