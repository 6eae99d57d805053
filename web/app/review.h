// A finished game with the engine's judgement of each move.
#pragma once

#include <connect4/app/match.h>
#include <connect4/protocol/messages.h>

#include <array>
#include <optional>

namespace connect4 {

struct Review {
  // Its cursor is the move being looked at.
  Game game;
  std::array<std::optional<Judgement>, cell_count> judgements{};
  // Once the player has stepped, finishing the review no longer moves the cursor.
  bool stepped = false;

  int length() const { return game.timeline.line().size(); }
  bool complete() const;
  // Of the move that led to the position on show.
  std::optional<Judgement> current() const;

  int count(Side side, Verdict verdict) const;
  // A best move counts in full, a slower one half, a mistake not at all.
  int accuracy_percent(Side side) const;
  // The index of the last mistake: after it the result never changed again.
  std::optional<int> turning_point() const;
  // The first player's score once `move_count` moves have been played.
  std::optional<Score> standing(int move_count) const;
  // Where "try again" starts: before the move on show if a human made it, else at a human's next turn.
  Record retry_position() const;
};

}  // namespace connect4
