// An upper bound on the mover's score, from a strategy that the opponent can follow to the end of the
// game without searching. It builds on rules of Victor Allis (1988), and keeps his names for them.
//
// The opponent, here the follower, answers each disc by playing on top of it. In each column that gives
// him the cells of one parity, which he is said to claim. Where the playable cell itself has that parity
// it is loose: he answers one loose cell with another, so they must be even in number, and the mover is
// taken to get them all. If no line is left to the mover, he cannot win.
//
//   6  o o o ? o o o     X is to move. O claims the even rows (o), but for the two loose cells (?).
//   5  . . . O . . .     Even with those and every dot, X has no four, so his score is at most 0.
//   4  o o X X ? O O
//   3  . . O X X X O
//   2  O o O X O O X
//   1  X . X O X O X     7456153341434436775766
#pragma once

#include <connect4/solver/line_sets.h>
#include <connect4/solver/node.h>
#include <connect4/solver/proof.h>

#include <algorithm>

namespace connect4::solving {

// What a rule made of a position.
struct Ruling {
  static constexpr int not_tried = 0;

  int upper_bound = beyond_any_score;
  // One more than the number of lines that the rule had to deal with. Move ordering learns from it.
  int difficulty = not_tried;
};

class FollowUp {
 public:
  // It may overlook a bound that is above `alpha`. A bound that is not comes with its `proof`.
  [[gnu::always_inline]] static Ruling rule(const Node& node, int alpha, Proof& proof) {
    // Each swap adds or removes one loose cell, so their number must have the parity of the disc count.
    Bitboard threats = node.opponent_threats & odd_rows & ~node.playable();
    const bool is_odd = node.discs % 2 != 0;
    if (threats == 0 && is_odd) return {};
    const Bitboard first = columns_of(lowest_cell(threats));
    threats &= ~first;
    for (Bitboard swapped = is_odd ? first : 0;;) {
      const Ruling ruling = FollowUp(node, swapped).rule(alpha, proof);
      if (threats == 0 || ruling.upper_bound <= alpha) return ruling;
      const Bitboard next = columns_of(lowest_cell(threats));
      swapped = is_odd ? next : first | next;
      threats &= ~next;
    }
  }

 private:
  // The follower claims the even rows, but the odd rows in the `swapped` columns. Each of those must hold
  // a threat of his on an odd row, so that play never reaches its top cell, which has no answer.
  FollowUp(const Node& node, Bitboard swapped)
      : node_(node),
        swapped_(swapped),
        loose_(node.playable() & (even_rows ^ swapped)),
        stacked_(loose_ & node.on_two_of_mover() & ~top_row),
        claimed_((even_rows ^ swapped) & ~(node.occupied() | loose_ | (stacked_ << 2))),
        stops_(claimed_ & node.opponent_threats),
        reachable_(cells_under(stops_)) {}

  [[gnu::always_inline]] Ruling rule(int alpha, Proof& proof) {
    // In a swapped column, answering a stacked cell on top could cost him his threat.
    if ((stacked_ & swapped_) != 0) return {};
    // Without a stop he wins late, if at all.
    if (stops_ == 0 && alpha < -3) return {};
    const Lines lines = movers_lines();
    const int difficulty = std::popcount(lines) + 1;
    if (!refutes(lines)) return {.difficulty = difficulty};

    const Bitboard unplayed = all_cells & ~cells_under(stops_ >> 1);
    int bound = -std::popcount(unplayed) / 2;
    // The fewer of his lines a proof relies on, the more positions it serves.
    if (bound > alpha || bound == 0) {
      const Lines his_lines = lines_within(reachable_ & (node_.opponent | claimed_));
      bound = -fewest_unplayed(his_lines, claimed_, unplayed) / 2;
      for (Lines rest = his_lines; rest != 0; rest &= rest - 1) relied_on_ |= cells_of(rest);
    }
    if (bound <= alpha) {
      proof = {.own = relied_on_,
               .blocked = AllLines::within(reachable_ & ~claimed_) & ~AllLines::open_against(node_.opponent),
               .columns = (columns_of(loose_) & Proof::led) | (columns_of(pinned_) & Proof::pinned)};
      proof.rely_on_threats(node_.opponent, stops_ & (reachable_ << 1));
    }
    return {bound, difficulty};
  }

  Lines movers_lines() const { return lines_within(reachable_ & ~(node_.opponent | claimed_)); }

  // After he has given up a claim, which earlier refutations may have used.
  Lines count_again() {
    relied_on_ = 0;
    return movers_lines();
  }

  // Those of `cells` that are loose and that he can answer on top without losing a threat.
  Bitboard answerable(Bitboard cells, Bitboard unpaired) const {
    return cells & unpaired & ~swapped_ & (reachable_ >> 2);
  }

  // Whether the follower can keep the mover from completing any of `lines`.
  [[gnu::always_inline]] bool refutes(Lines lines) {
    Bitboard unpaired = loose_;
    // The lines that hold two cells of which he gets one.
    Lines split = 0;
    while (lines != 0) {
      const Bitboard his_sooner = node_.opponent | (claimed_ & supports_of(lines));
      if (const Lines sooner = lines_within(his_sooner); sooner != 0) {
        // Aftereven: the claimed cells under this line would give the follower four first.
        relied_on_ |= cells_of(sooner);
        lines &= lines - 1;
      } else if (const Bitboard pair = lowest_two(cells_of(lines) & unpaired & ~stacked_); pair != 0) {
        // Baseinverse: he answers either of two loose cells with the other, and so gets one of them.
        split |= lines_through_both(pair);
        unpaired ^= pair;
        lines &= ~split;
      } else if (const Bitboard over = lowest_two(cells_of(lines) & (unpaired << 1) & (reachable_ >> 1))) {
        // Highinverse, on two loose cells, a and d. He answers a with b, and d with e. He answers c with d
        //
        //     c  f     if that is empty, and otherwise with f, and likewise f with a or c. So he gets one
        //     b  e     of b and e, and one of c and f. He no longer claims both c and f, so the lines must
        //     a  d     be counted again.
        split |= lines_through_both(over) | lines_through_both(over << 1);
        unpaired ^= over >> 1;
        claimed_ &= ~(over << 1);
        lines = count_again() & ~split;
      } else if (const Lines base = lines_within(his_sooner | answerable(cells_of(lines) >> 1, unpaired))) {
        // Before: as aftereven, but his line also needs loose cells, each directly under a cell of this one.
        // If the mover takes one he answers on top, as in delay.h, and gives up the cell after that.
        const Bitboard cells = cells_of(base) & loose_;
        pinned_ |= cells;
        relied_on_ |= cells_of(base);
        claimed_ &= ~(cells << 2);
        lines = (cells & ~stacked_) != 0 ? count_again() & ~split : lines & (lines - 1);
        stacked_ |= cells;
      } else {
        return false;
      }
    }
    return true;
  }

  // The follower makes four once he has the claimed cells of one of his `lines`. The mover can put that off
  // until only some cells are left unplayed: for each line, one of its claimed cells, the cell under that,
  // and all above. This is the fewest they can be, and the follower's win then scores half of it.
  static int fewest_unplayed(Lines lines, Bitboard claimed, Bitboard unplayed) {
    if (lines == 0) return std::popcount(unplayed);
    int fewest = cell_count;
    for (Bitboard rest = cells_of(lines) & claimed; rest != 0; rest &= rest - 1) {
      fewest = std::min(fewest, fewest_unplayed(lines & ~lines_from(rest), claimed,
                                                unplayed | from_under(lowest_cell(rest))));
    }
    return fewest;
  }

  const Node& node_;
  Bitboard swapped_;
  Bitboard loose_;
  // Loose cells that he answers on top instead, so that the cell after that is loose in its turn. At first
  // they are those that could make a vertical four with the cell over them.
  Bitboard stacked_;
  Bitboard claimed_;
  // His threats on claimed cells. Play never gets past them.
  Bitboard stops_;
  Bitboard reachable_;
  // The cells of those of his own lines that the argument has used.
  Bitboard relied_on_ = 0;
  // The loose cells among those. He may lead there, so no disc under them may be imagined.
  Bitboard pinned_ = 0;
};

}  // namespace connect4::solving
