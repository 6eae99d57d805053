#include <connect4/search/attention.h>

namespace connect4 {
namespace {

constexpr int even_odds = 1000;
// What each trait of a line does to the odds against noticing it.
constexpr int diagonal_factor = 3;
constexpr int gap_factor = 2;
constexpr int away_from_last_disc_factor = 2;
constexpr int own_win_divisor = 2;

struct Line {
  Bitboard cells = 0;
  int step = 0;

  bool is_diagonal() const { return step == directions[falling] || step == directions[rising]; }
  // As in X.XX or X..X.
  bool has_gap(Bitboard discs) const { return std::popcount(discs & ~(discs << step)) > 1; }
};

int odds_against(const Line& line, Side side, const Position& position, Bitboard last_disc,
                 Oversight oversight) {
  const Bitboard discs = line.cells & position.discs(side);
  const bool is_urgent = std::popcount(discs) == 3 && (line.cells & position.playable()) != 0;
  int odds = is_urgent ? oversight.urgent_odds : oversight.other_odds;
  if (line.is_diagonal()) odds *= diagonal_factor;
  if (line.has_gap(discs)) odds *= gap_factor;
  // People follow their own plans wherever the last disc fell.
  if (side == position.mover()) return is_urgent ? odds / own_win_divisor : odds;
  return (line.cells & last_disc) != 0 ? odds : odds * away_from_last_disc_factor;
}

}  // namespace

PartialSight glance(const Position& position, Bitboard last_disc, Oversight oversight, Random& random) {
  PartialSight sight;
  for (const Side side : {Side::first, Side::second}) {
    const Bitboard usable = all_cells & ~position.discs(other(side));
    for (const Direction direction : {vertical, falling, horizontal, rising}) {
      const int step = directions[direction];
      for (Bitboard starts = four_starts(usable, step); starts != 0; starts &= starts - 1) {
        const Bitboard first_cell = starts & -starts;
        const int odds =
            odds_against({line_cells(first_cell, step), step}, side, position, last_disc, oversight);
        if (random.below(even_odds + odds) < even_odds) sight.notice(side, direction, first_cell);
      }
    }
  }
  return sight;
}

}  // namespace connect4
