// One game between two players, with its clocks.
#pragma once

#include <connect4/app/hint.h>
#include <connect4/app/settings.h>
#include <connect4/app/timeline.h>

#include <array>
#include <cstdint>
#include <optional>

namespace connect4 {

// The part of a match that is saved.
struct Game {
  Timeline timeline;
  // Moves that were given, not played. They cannot be taken back.
  int given_count = 0;
  Opponent opponent = Opponent::human;
  // The visitor's, against the computer.
  Side side = Side::first;
  // By a hint, an undo or the analysis.
  bool helped = false;
  // Already in the tally, or never to be.
  bool counted = false;

  const Record& record() const { return timeline.record(); }
  bool is_computer(Side player) const { return opponent != Opponent::human && player != side; }
  bool computer_to_move() const { return !record().is_over() && is_computer(record().position().mover()); }
  bool human_to_move() const { return !record().is_over() && !computer_to_move(); }
  // Someone would mind losing it.
  bool in_progress() const { return !record().is_over() && timeline.line().size() > given_count; }

  // The move counts that Undo and Redo lead to: a human's turn, where there is one.
  std::optional<int> undo_target() const;
  std::optional<int> redo_target() const;

  bool operator==(const Game&) const = default;
};

using Clocks = std::array<double, 2>;

enum class Change : std::uint8_t { started, resumed, moved, undone, redone };

// All that lasts only until the position changes, so that replacing it forgets every stale answer.
struct Turn {
  Change cause = Change::started;
  double began_ms = 0;
  std::optional<int> computer_column{};
  Hint hint{};
  // The last move was a click or tap, which may be the first of two.
  bool after_click = false;
};

struct Match {
  Game game;
  Clocks clocks_ms{};
  std::uint64_t seed = 0;
  Turn turn{};

  // Until when a click on `column` would be the slip of a hand that has just moved for the other side.
  double clicks_barred_until_ms(int column) const;
};

}  // namespace connect4
