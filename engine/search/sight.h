// What a search can see of the board: every line, or only those that a player has noticed.
#pragma once

#include <connect4/game/position.h>
#include <connect4/search/estimate.h>
#include <connect4/search/evaluation.h>
#include <connect4/search/parity_evaluation.h>

#include <array>

namespace connect4 {

struct FullSight {
  static bool is_lost(const Position& position) { return position.winning_discs() != 0; }
  static Bitboard mover_threats(const Position& position) { return position.mover_threats(); }
  static Bitboard opponent_threats(const Position& position) { return position.opponent_threats(); }
  static Estimate evaluate(const Position& position) { return connect4::evaluate(position); }
};

// A line that has not been noticed makes no threat and is worth nothing, however many discs it gets.
class PartialSight {
 public:
  void notice(Side side, Direction direction, Bitboard first_cell) {
    noticed_[static_cast<int>(side)][direction] |= first_cell;
  }
  void heed_parity() { heeds_parity_ = true; }

  bool is_lost(const Position& position) const {
    return (completing_cells(position.opponent_discs(), noticed(other(position.mover()))) &
            position.opponent_discs()) != 0;
  }
  Bitboard mover_threats(const Position& position) const {
    return completing_cells(position.mover_discs(), noticed(position.mover())) & ~position.occupied();
  }
  Bitboard opponent_threats(const Position& position) const {
    return completing_cells(position.opponent_discs(), noticed(other(position.mover()))) &
           ~position.occupied();
  }
  Estimate evaluate(const Position& position) const {
    const LineSet& mover_lines = noticed(position.mover());
    const LineSet& opponent_lines = noticed(other(position.mover()));
    return heeds_parity_ ? evaluate_by_parity(position, mover_lines, opponent_lines)
                         : connect4::evaluate(position, mover_lines, opponent_lines);
  }

 private:
  const LineSet& noticed(Side side) const { return noticed_[static_cast<int>(side)]; }

  std::array<LineSet, 2> noticed_{};
  bool heeds_parity_ = false;
};

}  // namespace connect4
