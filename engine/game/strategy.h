// Following up: a way to play out the game that needs no search, and that a person can learn.
#pragma once

#include <connect4/game/position.h>
#include <connect4/game/score.h>

#include <vector>

namespace connect4 {

// The follower has just moved. From now on they make four if they can, answer either cell of a pair with the
// other, and answer any other disc on top of it.
struct FollowUp {
  // Discs on the board when it starts.
  int disc_count = 0;
  // What it is sure to bring the follower: a win, or at least a draw.
  Outcome outcome = Outcome::draw;
  // Each is two cells that are playable at the start. Often there are none.
  std::vector<Bitboard> pairs{};

  Side follower() const { return other(side_to_move(disc_count)); }
  // The empty cells that fall to the follower, if the game lasts that long.
  Bitboard claimed_cells(const Position& start) const;
  // The fours that those cells complete. There is one if and only if the strategy wins.
  std::vector<Bitboard> fours(const Position& start) const;
  // The follower's column, when the opponent plays `column` in `position` and the game goes on.
  int answer(const Position& position, int column) const;

  bool operator==(const FollowUp&) const = default;
};

}  // namespace connect4
