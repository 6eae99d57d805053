// The null-window search: is the mover's score above a bar?
#pragma once

#include <connect4/solver/branch.h>
#include <connect4/solver/ordering.h>
#include <connect4/solver/table.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace connect4::solving {

// `Host` connects a search to its surroundings, which differ between the solver and the weight fitter:
//   prefetch(branch), find(branch), store(branch, bounds, nodes)   its memory
//   should_halt(nodes)                 asked at each node, with the number searched so far
//   on_ordered(parent, moves, killer)  told of each choice between moves
//   enter(branch), leave(branch), is_taken(branch)                 where other threads are
template <typename Host>
class Search {
 public:
  explicit Search(Host& host) : host_(host) {}

  void set_networks(const Networks* networks) { networks_ = networks; }
  void forget_killers() { killers_ = {}; }
  std::uint64_t node_count() const { return node_count_; }

  // A bound on the mover's score, or `undecided` if the host halted the search.
  int test(const Node& root, int bar) {
    // Mirror images can only meet if no disc faces one of the other colour.
    folds_mirror_images_ = (mirrored(root.mover) & root.opponent) == 0;
    Branch branch;
    branch.start_at(root, bar);
    int bound = branch.settle();
    if (bound == undecided) {
      branch.identify(folds_mirror_images_);
      bound = test(branch);
    }
    return bound == undecided ? undecided : branch.for_chooser(bound);
  }

  // Carries on from a branch of another search.
  template <typename Other>
  int test_branch_of(const Search<Other>& other, const Branch& branch) {
    folds_mirror_images_ = other.folds_mirror_images_;
    killers_ = other.killers_;
    return test(branch);
  }

 private:
  template <typename Other>
  friend class Search;

  // The moves of one position that are still undecided, and the best bound of the others.
  struct Choice {
    // A move that is put off is listed a second time.
    std::array<Branch*, 2 * column_count> moves;
    std::size_t count = 0;
    int best = -beyond_any_score;
  };

  int test(const Branch& branch) {
    const int known = recall(branch);
    return known != undecided ? known : expand(branch);
  }

  [[gnu::always_inline]] int recall(const Branch& branch) const {
    return branch.answer_from(host_.find(branch));
  }

  // Its parts are inlined by force here and in the rules, because calls are dear in WebAssembly.
  [[gnu::flatten]] int expand(const Branch& parent) {
    const std::uint64_t nodes_before = node_count_++;
    if (host_.should_halt(node_count_)) [[unlikely]]
      return undecided;
    Choice choice;
    if (!settle_moves(parent, choice) && !recall_moves(parent, choice)) {
      host_.enter(parent);
      search_moves(parent, choice);
      host_.leave(parent);
      // The halt may be because another thread has settled this very position.
      if (choice.best == undecided) [[unlikely]]
        return recall(parent);
    }
    const Bounds bounds =
        choice.best > parent.bar ? Bounds{.lower = choice.best} : Bounds{.upper = choice.best};
    host_.store(parent, bounds, node_count_ - nodes_before);
    return choice.best;
  }

  // Takes in one move's bound, and returns whether that answers the question.
  bool weigh(const Branch& parent, const Branch& move, int bound, Choice& choice) {
    choice.best = std::max(choice.best, move.for_chooser(bound));
    if (choice.best <= parent.bar) return false;
    killers_[parent.node.discs] = move.cell;
    return true;
  }

  // Each cheap test is tried on every move before a dearer one is tried on any.
  bool settle_moves(const Branch& parent, Choice& choice) {
    Branch* move = branches_[parent.node.discs].data();
    const Bitboard likely = killers_[parent.node.discs] | (parent.cell << 1);
    for (Bitboard rest = parent.distinct_moves(); rest != 0;) {
      move->start_after(parent, lowest_cell((rest & likely) != 0 ? rest & likely : rest));
      rest ^= move->cell;
      const int bound = move->settle();
      if (bound == undecided) {
        choice.moves[choice.count++] = move++;
      } else if (weigh(parent, *move, bound, choice)) {
        return true;
      }
    }
    return false;
  }

  bool recall_moves(const Branch& parent, Choice& choice) {
    const std::span moves(choice.moves.data(), choice.count);
    for (Branch* move : moves) {
      move->identify(folds_mirror_images_);
      host_.prefetch(*move);
    }
    choice.count = 0;
    for (Branch* move : moves) {
      const int bound = recall(*move);
      if (bound == undecided) {
        choice.moves[choice.count++] = move;
      } else if (weigh(parent, *move, bound, choice)) {
        return true;
      }
    }
    return false;
  }

  void search_moves(const Branch& parent, Choice& choice) {
    const std::span moves(choice.moves.data(), choice.count);
    if (moves.size() > 1) {
      rate_moves(parent, moves, killers_[parent.node.discs], networks_);
      host_.on_ordered(parent, moves, killers_[parent.node.discs]);
    }
    for (std::size_t index = 0; index < choice.count; ++index) {
      if (index + 1 < moves.size()) promote_best(moves.subspan(index));
      Branch& move = *choice.moves[index];
      // Once the first move has failed, all are likely to be needed, so threads take different ones.
      if (index > 0 && index < moves.size() && host_.is_taken(move)) {
        choice.moves[choice.count++] = &move;
        continue;
      }
      // The search of an earlier move may have settled this one.
      const int bound = index == 0 ? expand(move) : test(move);
      if (bound == undecided) [[unlikely]] {
        choice.best = undecided;
        return;
      }
      if (weigh(parent, move, bound, choice)) return;
    }
  }

  Host& host_;
  const Networks* networks_ = nullptr;
  bool folds_mirror_images_ = false;
  std::uint64_t node_count_ = 0;
  // By the number of discs. The branches are here because WebAssembly's stack is small.
  std::array<Bitboard, cell_count> killers_{};
  std::array<std::array<Branch, column_count>, cell_count> branches_;
};

}  // namespace connect4::solving
