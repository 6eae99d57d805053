// What the proof of a bound relies on. The proof then serves in other positions too, in two ways.
//
// The prover is the player whom the bound favours: the mover for a lower bound, the opponent for an upper
// one.
//
// Other colours (Matthew Ginsberg's partition search). Once the column heights are given, the rest of a game
// depends only on which lines are open to each player. The prover's strategy threatens or completes a few
// lines of his own, and may leave every empty cell of some other lines to the other player. It works wherever
// the first are open to him and the second are blocked, whatever the colours of the other discs.
//
// Imagined discs. Let the other player take x and the prover answer with o, and let a proof follow.
//
//     . . .       Before x is played, the prover may imagine that both discs are there already, and play by
//     . o .       that proof. If the other player ever takes x he answers with o, and the board is as he
//     X x O       imagined. One proof then deals with every move, and no other needs to be searched.
//
// He cannot make four with an imagined disc, so o must be in no line of his. And the proof may have him
// lead in that column, which is to play there before the other player has. Then he plays two cells lower
// than he imagines, and the imagined pair slides up:
//
//     imagined    . O .        real    . o .     He loses the cell of his earlier answer and only
//                 . O .                . x .     imagines the new disc. That is harmless if the first
//                 X X O                X O O     blocks no line that he needs it to, and he could imagine
//                                                the second by these same rules.
//
// The answer may also be in another column, if he leads in neither and would be as well off with x as
// with o. He then answers either cell with the other.
//
// Proofs start at the leaves of the search, and are carried back one move at a time.
#pragma once

#include <connect4/solver/line_sets.h>
#include <connect4/solver/node.h>

namespace connect4::solving {

// The lines that the next disc can fill, whoever's the other three are, and those that are full.
constexpr AllLines lines_one_move_from_full(Bitboard occupied) {
  const Bitboard playable = (occupied + bottom_row) & all_cells;
  return AllLines::within(occupied | playable) & ~AllLines{lines_with_two_of(playable)};
}

struct Proof {
  // The flags of `columns`, which has a byte for each column.
  // The prover may lead here.
  static constexpr Bitboard led = bottom_row << 3;
  // No disc may be imagined here. A proof that counts the moves until the end pins every column.
  static constexpr Bitboard pinned = bottom_row << 4;
  // He is to move, plays here, and could imagine that disc. This move is not yet counted in `led`.
  static constexpr Bitboard first = bottom_row << 5;
  // He could imagine that disc together with the other player's top disc in this column.
  static constexpr Bitboard answered = bottom_row << 6;
  static constexpr Bitboard all_flags = led | pinned | first | answered;

  // Cells in which the other player must have no disc.
  Bitboard own = 0;
  // Lines in which the prover must have a disc.
  AllLines blocked{};
  Bitboard columns = 0;

  constexpr bool holds_for(Bitboard prover, Bitboard other) const {
    return (own & other) == 0 && (blocked & AllLines::open_against(prover)).is_empty();
  }

  // Makes it the proof for the position before the prover played `cell`. He then had the discs `prover`,
  // and the other player had just played `last`, if that is known.
  [[gnu::always_inline]] constexpr void undo_own_move(Bitboard cell, Bitboard prover, Bitboard last) {
    const Bitboard column = byte_of(cell);
    const AllLines through = AllLines::through(cell);
    if (((own & cell) | (columns & column & pinned)) != 0) {
      columns |= column & (led | pinned);
      blocked &= ~through;
      return;
    }
    // Where he may lose the cell, the lines through it stay conditions.
    const AllLines relied_on = blocked & through & AllLines::open_against(prover);
    if ((columns & column & led) != 0) {
      const bool can_slide = relied_on.across == 0;
      columns |= column & (can_slide ? first | answered : pinned);
      blocked &= ~AllLines{can_slide ? 0 : through.across, through.vertical};
      return;
    }
    columns |= column & (first | answered);
    if (last != 0 && (last & column) == 0 && (columns & byte_of(last) & led) == 0 &&
        (relied_on & ~AllLines::through(last)).is_empty()) {
      columns |= byte_of(last) & answered;
      blocked &= ~(through & AllLines::through(last));
    } else {
      blocked &= ~through;
    }
  }

  // Makes it the part of a proof that deals with the other player's move at `cell`.
  constexpr void undo_other_move(Bitboard cell) {
    columns = (columns | moved(first, led)) & (led | pinned) & ~byte_of(cell);
  }

  // Whether the prover can imagine the other player's last move, at `cell`, and his own answer.
  constexpr bool can_imagine(Bitboard cell) const { return (columns & answered & byte_of(cell)) != 0; }

  // Makes it the whole proof for the position before that move.
  constexpr void imagine(Bitboard cell) {
    assert(can_imagine(cell));
    const bool is_on_top = (columns & first & byte_of(cell)) != 0;
    columns = (columns | (is_on_top ? 0 : moved(answered, led))) & (led | pinned);
  }

  // Takes in the part that deals with another of the other player's moves.
  constexpr void merge(const Proof& part) {
    own |= part.own;
    blocked |= part.blocked;
    columns |= part.columns;
  }

  constexpr void rely_on_threats(Bitboard prover, Bitboard threats) {
    for (; threats != 0; threats &= threats - 1) {
      // One line is enough to make a threat, and best is one that is needed anyway.
      const Bitboard cell = lowest_cell(threats);
      const Lines lines = lines_within(prover | cell) & lines_through(cell);
      const Lines needed = lines & lines_within(own | cell);
      const Bitboard vertical_four = 2 * cell - (cell >> 3);
      own |= lines != 0 ? cells_of(needed != 0 ? needed : lines) : vertical_four;
    }
  }

  // Takes in what the search assumed of the other player, who is to move: that he has no win in one, and
  // that he loses at once unless he blocks a playable one of the prover's `threats`, or if he plays under
  // one.
  [[gnu::always_inline]] constexpr void merge_unsafe_moves(Bitboard prover, Bitboard occupied,
                                                           Bitboard threats) {
    const Bitboard playable = (occupied + bottom_row) & all_cells;
    const Bitboard direct = threats & playable;
    rely_on_threats(prover, direct | (threats & ((direct != 0 ? direct : playable) << 1)));
    blocked |= lines_one_move_from_full(occupied);
    columns |= columns_of(direct) & (led | pinned);
  }

  constexpr Proof mirrored() const {
    return {connect4::mirrored(own), blocked.mirrored(), connect4::mirrored(columns)};
  }

 private:
  // The columns that have one flag, as a lower flag.
  constexpr Bitboard moved(Bitboard from, Bitboard to) const { return (columns & from) / (from / to); }
};

}  // namespace connect4::solving
