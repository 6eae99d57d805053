// Explains a win that is not forced move by move, by playing it out and seeing how it ends.
//
// A short win is played at its best by both sides, and is named by its last moves. So is the start of a long
// one, until the winner's threats have had a little time to appear. From then on the winner plays for those
// threats, with any move that keeps the win, against the longest defence. If the game then ends on one of
// them, it is the explanation. If not there is none: a threat made twenty moves later would teach nothing
// about this move.
#pragma once

#include <connect4/game/explanation.h>
#include <connect4/game/score.h>
#include <connect4/solver/solver.h>

#include <optional>

namespace connect4 {

// Whether the mover's `score` is a win or a loss that is near enough for a player to see it coming.
bool is_short(Score score, int disc_count);

class Playout {
 public:
  // `line` ends in the move to explain or, if that missed the win, the better one, and `score` is its
  // mover's. It is a loss if the role is `allowed`, and otherwise a win. With the role `made`, the move
  // itself must make the threat. With `kept` it need not, and the explanation has the role that fits.
  Playout(const Record& line, Score score, MoveRole role);

  // Returns whether it is finished. Calling again carries on.
  bool advance(Solver& solver, Budget& budget);
  // Once finished.
  std::optional<Explanation> explanation() const;

 private:
  Bitboard threats_in_view() const;
  std::optional<int> planned_move(Solver& solver, Budget& budget) const;

  Record line_;
  MoveRole role_;
  int index_;
  Side winner_;
  // Discs on the board by which the threats must stand.
  int horizon_;
};

}  // namespace connect4
