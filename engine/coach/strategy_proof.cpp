#include <connect4/coach/strategy_proof.h>
#include <connect4/game/threats.h>

#include <algorithm>

namespace connect4 {
namespace {

// Every cell that lies under any of `cells`.
Bitboard cells_under(Bitboard cells) {
  Bitboard under = 0;
  for (int row = 1; row < row_count; ++row) under |= (cells = (cells >> 1) & all_cells);
  return under;
}

bool is_proven(const FollowUp& strategy, const Position& start) {
  const Bitboard claimed = strategy.claimed_cells(start);
  // The opponent never gets to play a cell if the claimed ones under it give the follower four first.
  const auto comes_too_late = [&](Bitboard cells) {
    return cells_in_fours(start.opponent_discs() | (claimed & cells_under(cells))) != 0;
  };

  // A disc in a top cell has no answer, unless the cell is in a pair.
  Bitboard unanswered = top_row & ~(start.occupied() | claimed);
  for (const Bitboard pair : strategy.pairs) unanswered &= ~pair;
  for (; unanswered != 0; unanswered &= unanswered - 1) {
    if (!comes_too_late(cell_at(column_of(unanswered), row_count - 1))) return false;
  }

  const auto is_stopped = [&](Bitboard four) {
    const auto is_within = [four](Bitboard pair) { return (pair & four) == pair; };
    return std::ranges::any_of(strategy.pairs, is_within) || comes_too_late(four);
  };
  return (strategy.outcome == Outcome::draw || !strategy.fours(start).empty()) &&
         std::ranges::all_of(fours_within(all_cells & ~(start.opponent_discs() | claimed)), is_stopped);
}

// Tries every way to make `count` more pairs of the `unpaired` cells, and keeps the first that is proven.
bool add_pairs(FollowUp& strategy, const Position& start, Bitboard unpaired, int count) {
  if (count == 0) return is_proven(strategy, start);
  while (unpaired != 0) {
    const Bitboard first = start.landing_cell(column_of(unpaired));
    unpaired ^= first;
    for (Bitboard rest = unpaired; rest != 0; rest &= rest - 1) {
      const Bitboard second = start.landing_cell(column_of(rest));
      strategy.pairs.push_back(first | second);
      if (add_pairs(strategy, start, unpaired ^ second, count - 1)) return true;
      strategy.pairs.pop_back();
    }
  }
  return false;
}

}  // namespace

std::optional<FollowUp> find_follow_up(const Position& position, Outcome outcome) {
  if (outcome == Outcome::loss || position.is_over()) return std::nullopt;
  FollowUp strategy{.disc_count = position.disc_count(), .outcome = outcome};
  for (int count = 0; count <= column_count / 2; ++count) {
    if (add_pairs(strategy, position, position.playable(), count)) return strategy;
  }
  return std::nullopt;
}

}  // namespace connect4
