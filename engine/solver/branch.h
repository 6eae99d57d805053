// A move being considered: the position that it leads to once forced replies are played out.
#pragma once

#include <connect4/solver/delay.h>
#include <connect4/solver/follow_up.h>
#include <connect4/solver/key.h>
#include <connect4/solver/node.h>
#include <connect4/solver/table.h>

#include <algorithm>
#include <cstdint>

namespace connect4::solving {

// Not a bound: the question is still open.
inline constexpr int undecided = 2 * beyond_any_score;

struct Branch {
  Node node;
  // For the mover of `node`, as are the bounds that the functions here return.
  int bar;
  // Where the move was played, and how many moves that and the forced ones make.
  Bitboard cell;
  int length;

  // Set by settle().
  Bitboard moves;
  int follow_up_difficulty;
  int delay_difficulty;

  // Set by identify().
  Prospects prospects;
  Key key;
  std::uint64_t hash;

  // Set by rate_moves().
  int merit;

  // The mover must have no win in one.
  void start_at(const Node& root, int root_bar) {
    node = root;
    bar = root_bar;
    cell = 0;
    length = 0;
  }

  void start_after(const Branch& parent, Bitboard move) {
    node = parent.node.after(move);
    bar = -parent.bar - 1;
    cell = move;
    length = 1;
  }

  // A bound as the player who chose this branch sees it.
  int for_chooser(int bound) const { return length % 2 == 0 ? bound : -bound; }

  int answer_from(Bounds bounds) const {
    if (bounds.lower > bar) return bounds.lower;
    return bounds.upper <= bar ? bounds.upper : undecided;
  }

  // Plays out forced moves, and returns a bound if that or a rule answers the question without a search.
  [[gnu::always_inline]] int settle() {
    while (true) {
      const int cells_left = cell_count - node.discs;
      moves = node.safe_moves();
      if (moves == 0) return -(cells_left / 2);
      // Neither player can win with his next disc, and that may be too late for the bar.
      if (cells_left <= std::max(2 * bar + 2, 1 - 2 * bar)) {
        return bar >= 0 ? (cells_left - 1) / 2 : -((cells_left - 2) / 2);
      }
      if ((moves & (moves - 1)) != 0) return apply_rules();
      node = node.after(moves);
      bar = -bar - 1;
      ++length;
    }
  }

  [[gnu::always_inline]] void identify(bool folds_mirror_images) {
    prospects = Prospects::of(node);
    key = Key::of(node, prospects);
    if (folds_mirror_images) key = key.folded();
    hash = key.hash();
  }

  // The safe moves, less duplicates: columns where no line can still be made differ only in name.
  Bitboard distinct_moves() const {
    const BoardPair wanted = (prospects.live & ~node.occupied()) | prospects.threats;
    const Bitboard idle = moves & ~columns_of(wanted[0] | wanted[1]);
    return moves ^ (idle & (idle - 1));
  }

 private:
  [[gnu::always_inline]] int apply_rules() {
    const Ruling followed = follow_up(node, bar);
    if (followed.upper_bound <= bar) return followed.upper_bound;
    const Ruling delayed = bar >= 0 ? Delay::rule(node, bar) : Ruling{};
    follow_up_difficulty = followed.difficulty;
    delay_difficulty = delayed.difficulty;
    return delayed.upper_bound <= bar ? delayed.upper_bound : undecided;
  }
};

}  // namespace connect4::solving
