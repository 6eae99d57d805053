// An upper bound on the mover's score, from a strategy that the opponent can follow to the end of the
// game without searching. It builds on the claimeven, aftereven and baseinverse of Victor Allis (1988).
//
// The opponent, here the follower, answers each disc by playing on top of it. In each column that gives
// him the cells of one parity, which he is said to claim. Where the playable cell itself has that parity
// it is loose: he answers one loose cell with another, so they must be even in number, and the mover is
// taken to get them all. If no line is left to the mover, he cannot win.
#pragma once

#include <connect4/solver/lines.h>
#include <connect4/solver/node.h>

#include <algorithm>

namespace connect4::solving {

// What a rule made of a position.
struct Ruling {
  static constexpr int not_tried = 0;

  int upper_bound = beyond_any_score;
  // One more than the number of lines that the rule had to deal with. Move ordering learns from it.
  int difficulty = not_tried;
};

// The mover's score at best, if he never makes four. `stops` are the follower's threats on claimed cells.
inline int bound_without_four(Bitboard follower, Bitboard claimed, Bitboard stops) {
  // He can put off playing under a stop until nothing else is left.
  const Bitboard reachable = cells_under(stops);
  const Bitboard unplayed = all_cells & ~reachable;
  const int bound = -(std::popcount(unplayed) + std::popcount(unplayed & top_row)) / 2;
  // A line of claimed cells takes two more from him, since he must leave one of them and the cell under
  // it. It takes four if each has two cells over it.
  if (lines_within(follower | (claimed & reachable)) == 0) return bound;
  return bound - (lines_within(follower | (claimed & (reachable >> 2))) != 0 ? 2 : 1);
}

// Whether the follower can keep the mover from completing any of `lines`.
[[gnu::always_inline]] inline bool refutes(Lines lines, Bitboard follower, Bitboard claimed,
                                           Bitboard pairable) {
  while (lines != 0) {
    // Aftereven: the claimed cells under this line would give the follower four first.
    if (lines_within(follower | (claimed & supports_of(lines))) != 0) {
      lines &= lines - 1;
      continue;
    }
    // Baseinverse: he answers either of two loose cells with the other, and so gets one of them.
    const Bitboard loose = cells_of(lines) & pairable;
    const Bitboard others = loose & (loose - 1);
    if (others == 0) return false;
    lines &= ~(lines_through(loose) & lines_through(others));
    pairable ^= lowest_cell(loose) | lowest_cell(others);
  }
  return true;
}

// The follower claims the even rows, but the odd rows in the `swapped` columns. Each of those must hold
// a threat of his on an odd row, so that play never reaches its top cell, which has no answer.
[[gnu::always_inline]] inline Ruling follow_up_with(const Node& node, int bar, Bitboard swapped) {
  // More are next to never all refuted.
  constexpr int line_limit = 4;
  const Bitboard his_rows = even_rows ^ swapped;
  const Bitboard loose = node.playable() & his_rows;
  // A loose cell and the one over it could make a vertical four. There he answers on top instead, and
  // the cell after that is loose in its turn. In a swapped column that could cost him his threat.
  const Bitboard stacked = loose & node.on_two_of_mover() & ~top_row;
  if ((stacked & swapped) != 0) return {};
  const Bitboard claimed = his_rows & ~(node.occupied() | loose | (stacked << 2));
  const Bitboard stops = claimed & node.opponent_threats;
  if (stops == 0 && bar < -2) return {};

  const Lines lines = lines_within(cells_under(stops) & ~(node.opponent | claimed));
  const int line_count = std::popcount(lines);
  const bool holds = line_count <= line_limit && refutes(lines, node.opponent, claimed, loose ^ stacked);
  return {holds ? bound_without_four(node.opponent, claimed, stops) : beyond_any_score, line_count + 1};
}

// It may overlook a bound that is above `bar`.
[[gnu::always_inline]] inline Ruling follow_up(const Node& node, int bar) {
  // Each swap adds or removes one loose cell, so their number must have the parity of the disc count.
  Bitboard threats = node.opponent_threats & odd_rows & ~node.playable();
  const bool is_odd = node.discs % 2 != 0;
  if (threats == 0 && is_odd) return {};
  const Bitboard first = columns_of(lowest_cell(threats));
  Ruling ruling = follow_up_with(node, bar, is_odd ? first : 0);
  for (threats &= ~first; threats != 0 && ruling.upper_bound > bar;) {
    const Bitboard next = columns_of(lowest_cell(threats));
    ruling = follow_up_with(node, bar, is_odd ? next : first | next);
    threats &= ~next;
  }
  return ruling;
}

}  // namespace connect4::solving
