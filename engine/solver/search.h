// The null-window search: is the mover's score above alpha?
#pragma once

#include <connect4/solver/branch.h>
#include <connect4/solver/ordering.h>
#include <connect4/solver/proof.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace connect4::solving {

// The part of a host that deals with other threads, for one that has none.
struct SingleThread {
  static bool has_helpers() { return false; }
  static void enter(const Branch&) {}
  static void leave(const Branch&) {}
  static bool is_taken(const Branch&) { return false; }
};

// `Host` connects a search to its surroundings, which differ between the solver and the weight fitter:
//   find(branch, proof), store(branch, bound, proof, nodes)    its tables
//   should_halt(nodes)                                         asked at each node, with the count so far
//   on_ordered(parent, moves, killers)                         told of each choice between moves
//   has_helpers(), enter(branch), leave(branch), is_taken(branch)    where other threads are
template <typename Host>
class Search {
 public:
  explicit Search(Host& host) : host_(host) {}

  void set_networks(const Networks* networks) { networks_ = networks; }
  void forget_killers() { killers_ = {}; }
  std::uint64_t node_count() const { return node_count_; }

  // A bound on the mover's score, or `undecided` if the host halted the search.
  int test(const Node& root, int alpha) {
    Branch branch;
    branch.start_at(root, alpha);
    Proof proof;
    int bound = settle(branch, proof);
    if (bound == undecided) bound = expand(branch, proof);
    return bound == undecided ? undecided : branch.for_chooser(bound);
  }

  // Carries on from a branch of another search.
  template <typename Other>
  int test_branch_of(const Search<Other>& other, const Branch& branch) {
    killers_ = other.killers_;
    Proof proof;
    return test(branch, proof);
  }

 private:
  template <typename Other>
  friend class Search;

  // With the centre column.
  static constexpr Bitboard left_half = cell_at(column_count / 2 + 1, 0) - 1;

  // The moves of one position that are still undecided, and what is known from the others.
  struct Choice {
    // A move that is put off is listed a second time.
    std::array<Branch*, 2 * column_count> moves;
    std::size_t count = 0;
    int best = -beyond_any_score;
    // Whether one move has answered the question.
    bool is_cut_off = false;
    Proof proof;
  };

  // Whether the moves of the left half are enough. Later positions are too seldom symmetric to ask.
  static bool is_halved(const Node& node) { return node.discs < 16 && node.is_symmetric(); }

  int test(const Branch& branch, Proof& proof) {
    const int known = host_.find(branch, proof);
    return known != undecided ? known : expand(branch, proof);
  }

  // Its parts are inlined by force here and in the rules, because calls are dear in WebAssembly.
  [[gnu::flatten]] int expand(const Branch& parent, Proof& proof) {
    const std::uint64_t nodes_before = node_count_++;
    if (host_.should_halt(node_count_)) [[unlikely]]
      return undecided;
    Choice choice;
    if (!settle_moves(parent, choice)) {
      host_.enter(parent);
      search_moves(parent, choice);
      host_.leave(parent);
      // The halt may be because another thread has settled this very position.
      if (choice.best == undecided) [[unlikely]]
        return host_.find(parent, proof);
    }
    const Node& node = parent.node;
    if (!choice.is_cut_off) {
      if (is_halved(node)) [[unlikely]]
        choice.proof.merge(choice.proof.mirrored());
      choice.proof.merge_unsafe_moves(node.opponent, node.occupied(), node.opponent_threats);
    }
    proof = choice.proof;
    host_.store(parent, choice.best, proof, node_count_ - nodes_before);
    return choice.best;
  }

  // Takes in one move's bound, and returns whether that answers the question.
  [[gnu::always_inline]] bool weigh(const Branch& parent, const Branch& move, int bound, Proof proof,
                                    Choice& choice) {
    move.undo_forced_moves(bound, proof);
    const int score = move.for_chooser(bound);
    if (score > parent.alpha) {
      killers_.record(parent, move.cell);
      proof.undo_own_move(move.cell, parent.node.mover, parent.last_move());
    } else if (proof.can_imagine(move.cell)) {
      proof.imagine(move.cell);
    } else {
      proof.undo_other_move(move.cell);
      choice.proof.merge(proof);
      choice.best = std::max(choice.best, score);
      return false;
    }
    choice.proof = proof;
    choice.best = score;
    choice.is_cut_off = true;
    return true;
  }

  // Tries all that needs no search on every move, the likeliest first. Returns whether that answers the
  // question.
  bool settle_moves(const Branch& parent, Choice& choice) {
    Branch* move = branches_[parent.node.discs].data();
    const Lines half_made = parent.node.half_made_lines();
    const Bitboard on_top = parent.last_move() << 1;
    const Bitboard killer = killers_.at(parent).same_disc_count;
    for (Bitboard rest = parent.moves & (is_halved(parent.node) ? left_half : all_cells); rest != 0;) {
      const Bitboard cell = (rest & on_top) != 0 ? on_top : lowest_cell((rest & killer) != 0 ? killer : rest);
      rest ^= cell;
      move->start_after(parent, cell, half_made);
      Proof proof;
      const int bound = settle(*move, proof);
      if (bound == undecided) {
        choice.moves[choice.count++] = move++;
      } else if (weigh(parent, *move, bound, proof, choice)) {
        return true;
      }
    }
    return false;
  }

  // The cheapest test comes first.
  [[gnu::always_inline]] int settle(Branch& branch, Proof& proof) const {
    int bound = branch.play_forced_moves(proof);
    if (bound == undecided) bound = host_.find(branch, proof);
    return bound == undecided ? branch.apply_rules(proof) : bound;
  }

  void search_moves(const Branch& parent, Choice& choice) {
    const std::span moves(choice.moves.data(), choice.count);
    if (moves.size() > 1) {
      const Killers killers = killers_.at(parent);
      rate_moves(parent, moves, killers, networks_);
      host_.on_ordered(parent, moves, killers);
    }
    for (std::size_t index = 0; index < choice.count; ++index) {
      if (index + 1 < moves.size()) promote_best(moves.subspan(index));
      Branch& move = *choice.moves[index];
      // Once the first move has failed, all are likely to be needed, so threads take different ones.
      if (index > 0 && index < moves.size() && host_.is_taken(move)) {
        choice.moves[choice.count++] = &move;
        continue;
      }
      // Another thread may have settled it by now.
      Proof proof;
      const int bound = index == 0 || !host_.has_helpers() ? expand(move, proof) : test(move, proof);
      if (bound == undecided) [[unlikely]] {
        choice.best = undecided;
        return;
      }
      if (weigh(parent, move, bound, proof, choice)) return;
    }
  }

  Host& host_;
  const Networks* networks_ = nullptr;
  std::uint64_t node_count_ = 0;
  KillerTable killers_;
  // By the number of discs. They are here because WebAssembly's stack is small.
  std::array<std::array<Branch, column_count>, cell_count> branches_;
};

}  // namespace connect4::solving
