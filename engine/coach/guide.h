// A hint in steps: what to look for, then where, then the column.
#pragma once

#include <connect4/coach/hint.h>
#include <connect4/coach/playout.h>
#include <connect4/game/explanation.h>
#include <connect4/game/strategy.h>

#include <optional>

namespace connect4 {

struct GuidedHint {
  // What to look for. With the role `made` or `kept`, it explains the hinted move. With `missed` or `allowed`
  // it warns of what another move would do. If it is empty, the hint's reason is all that is known.
  std::optional<Explanation> explanation{};
  // Where: the discs now on the board that are part of its fours, or else three columns that hold the move.
  Bitboard where = 0;
  Hint hint{};
  // The mover's from after the hinted move, or else the opponent's from now, if one proves the result.
  std::optional<FollowUp> follow_up{};

  bool operator==(const GuidedHint&) const = default;
};

class Guide {
 public:
  // The game must not be over.
  explicit Guide(const Record& record) : record_(record) {}

  // Empty if the budget ran out first. Calling again carries on.
  std::optional<GuidedHint> advance(Solver& solver, Budget& budget);

 private:
  std::optional<Explanation> explanation() const;

  Record record_;
  std::optional<Hint> hint_;
  std::optional<Explanation> tactic_;
  std::optional<Playout> playout_;
};

}  // namespace connect4
