#include "sample.h"

#include <connect4/solver/memory.h>
#include <connect4/solver/search.h>

#include <memory>

namespace connect4::fitting {
namespace {

using namespace solving;

// The hosts here have one thread.
struct Alone {
  static void enter(const Branch&) {}
  static void leave(const Branch&) {}
  static bool is_taken(const Branch&) { return false; }
};

// Prices one move: it reads what the real search knew at that point, and leaves no trace there.
class Trial : public Alone {
 public:
  explicit Trial(const Memory& memory) : memory_(memory) {}

  Search<Trial>& search() { return search_; }

  void begin(std::uint64_t node_limit) {
    scratch_.clear();
    last_node_ = search_.node_count() + node_limit;
  }

  void prefetch(const Branch& branch) const { memory_.prefetch(branch); }
  Bounds find(const Branch& branch) const {
    const Bounds real = memory_.find(branch);
    const Bounds own = scratch_.find(branch.key, branch.hash);
    return {std::max(real.lower, own.lower), std::min(real.upper, own.upper)};
  }
  void store(const Branch& branch, Bounds bounds, std::uint64_t nodes) {
    scratch_.store(branch.key, branch.hash, bounds, nodes);
  }
  bool should_halt(std::uint64_t node_count) const { return node_count > last_node_; }
  static void on_ordered(const Branch&, std::span<Branch*>, Bitboard) {}

 private:
  const Memory& memory_;
  Table scratch_{std::size_t{2} << 20, false};
  std::uint64_t last_node_ = 0;
  Search<Trial> search_{*this};
};

class Sampler : public Memory, public Alone {
 public:
  Sampler(Table& table, const Networks* networks, Random& random, Samples& samples)
      : Memory(table, late_table_bytes), random_(random), samples_(samples) {
    search_.set_networks(networks);
    trial_.search().set_networks(networks);
  }

  // Those of the trials too.
  std::uint64_t node_count() { return search_.node_count() + trial_.search().node_count(); }

  // As the solver would, but with a limit, so that no one position supplies too many samples.
  void solve(const Position& position) {
    last_node_ = search_.node_count() + nodes_per_position;
    Bounds known;
    int bar = random_.chance(25) ? random_.below(11) - 5 : -(position.disc_count() % 2);
    while (known.lower < known.upper) {
      bar = std::clamp(bar, known.lower, known.upper - 1);
      const int bound = search_.test(Node::of(position), bar);
      if (bound == undecided) return;
      (bound > bar ? known.lower : known.upper) = bound;
    }
  }

  bool should_halt(std::uint64_t node_count) const { return node_count > last_node_; }

  void on_ordered(const Branch& parent, std::span<Branch*> moves, Bitboard killer) {
    // Early choices are rare and dear to price, but a wrong one costs the most.
    const int percent = std::clamp(34 - parent.node.discs, 4, 14);
    if (!random_.chance(percent)) return;
    Sample sample{{parent.node.mover, parent.node.occupied()}, parent.cell, killer, parent.bar, {}};
    if (price(parent, moves, sample)) samples_[network_for(parent)].push_back(sample);
  }

 private:
  static constexpr std::uint64_t nodes_per_position = 100'000;
  static constexpr std::uint64_t nodes_per_move = 20'000;
  // After this many, the other moves are very likely to fail too.
  static constexpr int failure_limit = 4;

  // Returns whether any move succeeds. If none does, their order makes no difference.
  bool price(const Branch& parent, std::span<Branch*> moves, Sample& sample) {
    std::uint64_t limit = nodes_per_move;
    bool has_success = false;
    int failures = 0;
    for (const Branch* move : moves) {
      trial_.begin(limit);
      const std::uint64_t before = trial_.search().node_count();
      const int bound = trial_.search().test_branch_of(search_, *move);
      const std::uint64_t cost = std::max<std::uint64_t>(trial_.search().node_count() - before, 1);
      std::int32_t& entry = sample.costs[column_of(move->cell)];
      if (bound == undecided) {
        entry = Sample::too_dear;
      } else if (move->for_chooser(bound) > parent.bar) {
        entry = static_cast<std::int32_t>(cost);
        limit = std::min(limit, cost * 5 / 2 + 1);
        has_success = true;
      } else {
        entry = -static_cast<std::int32_t>(cost);
      }
      if (!has_success && ++failures == failure_limit) break;
    }
    return has_success;
  }

  Random& random_;
  Samples& samples_;
  std::uint64_t last_node_ = 0;
  Trial trial_{*this};
  Search<Sampler> search_{*this};
};

Position random_opening(Random& random) {
  while (true) {
    Position position;
    for (int moves_left = 5 + random.below(12); moves_left > 0 && !position.is_over(); --moves_left) {
      const int column = random.below(column_count);
      if (position.has_room(column)) position = position.after(column);
    }
    if (!position.is_over() && position.winning_moves() == 0) return position;
  }
}

}  // namespace

void collect_samples(const Networks* networks, std::uint64_t nodes, Random& random, Samples& samples) {
  Table table(std::size_t{8} << 20, false);
  const auto sampler = std::make_unique<Sampler>(table, networks, random, samples);
  while (sampler->node_count() < nodes) {
    table.clear();
    sampler->clear_late();
    sampler->solve(random_opening(random));
  }
}

}  // namespace connect4::fitting
