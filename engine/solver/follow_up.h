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

// The follower makes four once he has the claimed cells of one of his `lines`. The mover can put that off
// until only some cells are left unplayed: for each line, one of its claimed cells, the cell under that,
// and all above. This is the fewest they can be, and the follower's win then scores half of it.
inline int fewest_unplayed(Lines lines, Bitboard claimed, Bitboard unplayed) {
  if (lines == 0) return std::popcount(unplayed);
  int fewest = cell_count;
  for (Bitboard rest = cells_of(lines) & claimed; rest != 0; rest &= rest - 1) {
    fewest = std::min(fewest, fewest_unplayed(lines & ~lines_from(rest), claimed,
                                              unplayed | from_under(lowest_cell(rest))));
  }
  return fewest;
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
  constexpr int line_limit = 6;
  const Bitboard his_rows = even_rows ^ swapped;
  const Bitboard loose = node.playable() & his_rows;
  // A loose cell and the one over it could make a vertical four. There he answers on top instead, and
  // the cell after that is loose in its turn. In a swapped column that could cost him his threat.
  const Bitboard stacked = loose & node.on_two_of_mover() & ~top_row;
  if ((stacked & swapped) != 0) return {};
  const Bitboard claimed = his_rows & ~(node.occupied() | loose | (stacked << 2));
  // Play never gets past his threats on claimed cells.
  const Bitboard stops = claimed & node.opponent_threats;
  if (stops == 0 && bar < -3) return {};

  const Bitboard reachable = cells_under(stops);
  const Lines lines = lines_within(reachable & ~(node.opponent | claimed));
  const int line_count = std::popcount(lines);
  if (line_count > line_limit || !refutes(lines, node.opponent, claimed, loose ^ stacked)) {
    return {.difficulty = line_count + 1};
  }
  const Lines his_lines = lines_within(reachable & (node.opponent | claimed));
  return {-fewest_unplayed(his_lines, claimed, all_cells & ~cells_under(stops >> 1)) / 2, line_count + 1};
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
