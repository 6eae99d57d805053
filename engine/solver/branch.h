// A move being considered: the position that it leads to once forced replies are played out.
#pragma once

#include <connect4/solver/delay.h>
#include <connect4/solver/follow_up.h>
#include <connect4/solver/node.h>
#include <connect4/solver/proof.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace connect4::solving {

struct Branch {
  Node node;
  // For the mover of `node`, as are the bounds that the functions here return.
  int alpha;
  // Where the move was played, and how many moves that and the forced ones make.
  Bitboard cell;
  int length;

  // Set by play_forced_moves() and apply_rules().
  Bitboard moves;
  int follow_up_difficulty;
  int delay_difficulty;

  // Set by the search.
  int rating;

  // By place in the branch, the bit of each forced move.
  std::array<std::uint8_t, cell_count> forced;

  // The mover must have no win in one.
  void start_at(const Node& root, int root_alpha) {
    assert((root.mover_threats & root.playable()) == 0);
    node = root;
    alpha = root_alpha;
    cell = 0;
    length = 0;
  }

  // `half_made` are the parent's half_made_lines(), which all its moves share.
  void start_after(const Branch& parent, Bitboard move, Lines half_made) {
    node = parent.node.after(move, half_made);
    alpha = -parent.alpha - 1;
    cell = move;
    length = 1;
  }

  // Counting from 0 for the chosen one.
  Bitboard move_at(int place) const { return place > 0 ? Bitboard{1} << forced[place] : cell; }
  Bitboard last_move() const { return move_at(length - 1); }

  // A bound as the player who chose this branch sees it.
  int for_chooser(int bound) const { return length % 2 == 0 ? bound : -bound; }

  // These two return a bound and set its proof if they answer the question, and otherwise `undecided`.
  [[gnu::always_inline]] int play_forced_moves(Proof& proof) {
    while (true) {
      moves = node.safe_moves();
      // Neither player can win with his next disc, and that may be too late for alpha.
      const bool is_too_late = cell_count - node.discs <= std::max(2 * alpha + 2, 1 - 2 * alpha);
      if (moves == 0 || is_too_late) return settle_at_end(proof);
      if ((moves & (moves - 1)) != 0) return undecided;
      forced[length++] = static_cast<std::uint8_t>(std::countr_zero(moves));
      node = node.after(moves);
      alpha = -alpha - 1;
    }
  }

  [[gnu::always_inline]] int apply_rules(Proof& proof) {
    const Ruling followed = FollowUp::rule(node, alpha, proof);
    if (followed.upper_bound <= alpha) return followed.upper_bound;
    const Ruling delayed = alpha >= 0 ? Delay::rule(node, alpha, proof) : Ruling{};
    follow_up_difficulty = followed.difficulty;
    delay_difficulty = delayed.difficulty;
    return delayed.upper_bound <= alpha ? delayed.upper_bound : undecided;
  }

  // Carries the proof of a bound for `node` back to the position just after the chosen move.
  [[gnu::always_inline]] void undo_forced_moves(int bound, Proof& proof) const {
    bool is_provers_move = bound <= alpha;
    Bitboard prover = is_provers_move ? node.opponent : node.mover;
    Bitboard occupied = node.occupied();
    for (int place = length - 1; place > 0; --place, is_provers_move = !is_provers_move) {
      const Bitboard move = move_at(place);
      occupied ^= move;
      if (is_provers_move) {
        prover ^= move;
        proof.undo_own_move(move, prover, move_at(place - 1));
      } else {
        proof.undo_other_move(move);
        proof.merge_unsafe_moves(prover, occupied, completing_cells(prover));
      }
    }
  }

 private:
  [[gnu::always_inline]] int settle_at_end(Proof& proof) const {
    const int cells_left = cell_count - node.discs;
    const int loss = -(cells_left / 2);
    if (moves == 0 && loss <= alpha) {
      proof = {.columns = cells_left <= 1 ? Proof::led | Proof::pinned : 0};
      proof.merge_unsafe_moves(node.opponent, node.occupied(), node.opponent_threats);
      return loss;
    }
    // These proofs count the moves that are left.
    proof = {.columns = Proof::led | Proof::pinned};
    if (moves == 0) return loss;
    if (alpha >= 0) {
      proof.blocked = lines_one_move_from_full(node.occupied());
      return (cells_left - 1) / 2;
    }
    proof.blocked = lines_one_move_from_full(node.occupied() | lowest_cell(moves));
    proof.blocked &= ~AllLines::through(lowest_cell(moves));
    return -((cells_left - 2) / 2);
  }
};

}  // namespace connect4::solving
