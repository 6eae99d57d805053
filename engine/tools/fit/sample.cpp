#include "sample.h"

#include <connect4/game/score.h>
#include <connect4/solver/search.h>
#include <connect4/solver/thread_tables.h>

#include <memory>

namespace connect4::fitting {
namespace {

using namespace solving;

// Prices one move: it reads what the real search knew at that point, and leaves no trace there.
class Trial : public SingleThread {
 public:
  explicit Trial(const ThreadTables& tables) : tables_(tables) {}

  Search<Trial>& search() { return search_; }

  void begin(std::uint64_t node_limit) {
    scratch_.clear();
    last_node_ = search_.node_count() + node_limit;
  }

  int find(const Branch& branch, Proof& proof) const {
    const int known = tables_.find(branch, proof);
    return known != undecided ? known : scratch_.find(branch.node, branch.alpha, proof);
  }
  void store(const Branch& branch, int bound, const Proof& proof, std::uint64_t nodes) {
    scratch_.store(branch.node, branch.alpha, bound, proof, nodes);
  }
  bool should_halt(std::uint64_t node_count) const { return node_count > last_node_; }
  static void on_ordered(const Branch&, std::span<Branch*>, const Killers&) {}

 private:
  const ThreadTables& tables_;
  Table scratch_{std::size_t{2} << 20, Sharing::one_thread};
  std::uint64_t last_node_ = 0;
  Search<Trial> search_{*this};
};

class Sampler : public ThreadTables, public SingleThread {
 public:
  Sampler(Table& table, const Networks* networks, Random& random, std::vector<Sample>& samples)
      : ThreadTables(table, late_table_bytes), random_(random), samples_(samples) {
    search_.set_networks(networks);
    trial_.search().set_networks(networks);
  }

  // Those of the trials too.
  std::uint64_t node_count() { return search_.node_count() + trial_.search().node_count(); }

  // As the solver would, but with a limit, so that no one position supplies too many samples.
  void solve(const Position& position) {
    last_node_ = search_.node_count() + nodes_per_position;
    int lower = -Score::limit;
    int upper = Score::limit;
    int alpha = random_.chance(25) ? random_.below(11) - 5 : -(position.disc_count() % 2);
    while (lower < upper) {
      alpha = std::clamp(alpha, lower, upper - 1);
      const int bound = search_.test(Node::of(position), alpha);
      if (bound == undecided) return;
      (bound > alpha ? lower : upper) = bound;
    }
  }

  bool should_halt(std::uint64_t node_count) const { return node_count > last_node_; }

  void on_ordered(const Branch& parent, std::span<Branch*> moves, const Killers& killers) {
    if (parent.node.discs >= first_unrated_disc) return;
    // Early choices are rare and dear to price, but a wrong one costs the most.
    if (!random_.chance(std::clamp(100 - 12 * (parent.node.discs - 15), 15, 100))) return;
    Sample sample{{parent.node.mover, parent.node.occupied()}, parent.last_move(), killers, parent.alpha, {}};
    if (price(parent, moves, sample)) samples_.push_back(sample);
  }

 private:
  static constexpr std::uint64_t nodes_per_position = 30'000;
  static constexpr std::uint64_t nodes_per_move = 15'000;
  // After this many, the other moves are very likely to fail too.
  static constexpr int failure_limit = 3;

  // Returns whether any move succeeds. If none does, their order makes no difference.
  [[gnu::noinline]] bool price(const Branch& parent, std::span<Branch*> moves, Sample& sample) {
    std::uint64_t limit = nodes_per_move;
    bool has_success = false;
    int failures = 0;
    // The first success limits the time spent on the others.
    for (std::size_t index = 0; index < moves.size(); ++index) {
      promote_best(moves.subspan(index));
      const Branch* move = moves[index];
      trial_.begin(limit);
      const std::uint64_t before = trial_.search().node_count();
      const int bound = trial_.search().test_branch_of(search_, *move);
      const std::uint64_t cost = std::max<std::uint64_t>(trial_.search().node_count() - before, 1);
      std::int32_t& entry = sample.costs[column_of(move->cell)];
      if (bound == undecided) {
        entry = Sample::too_dear;
      } else if (move->for_chooser(bound) > parent.alpha) {
        entry = static_cast<std::int32_t>(cost);
        limit = std::min(limit, cost * 2 + 2);
        has_success = true;
      } else {
        entry = -static_cast<std::int32_t>(cost);
      }
      if (!has_success && ++failures == failure_limit) break;
    }
    return has_success;
  }

  Random& random_;
  std::vector<Sample>& samples_;
  std::uint64_t last_node_ = 0;
  Trial trial_{*this};
  Search<Sampler> search_{*this};
};

Position random_opening(Random& random) {
  while (true) {
    Position position;
    for (int moves_left = 8 + random.below(10); moves_left > 0 && !position.is_over(); --moves_left) {
      const int column = random.below(column_count);
      if (position.has_room(column)) position = position.after(column);
    }
    if (!position.is_over() && position.winning_moves() == 0) return position;
  }
}

}  // namespace

Branch Sample::branch() const {
  Branch branch{};
  branch.start_at(Node::of(position), alpha);
  branch.cell = last_move;
  return branch;
}

std::vector<Sample> collect_samples(const Networks* networks, std::uint64_t nodes, Random& random) {
  std::vector<Sample> samples;
  Table table(std::size_t{8} << 20, Sharing::one_thread);
  const auto sampler = std::make_unique<Sampler>(table, networks, random, samples);
  while (sampler->node_count() < nodes) {
    table.clear();
    sampler->clear_late();
    sampler->solve(random_opening(random));
  }
  return samples;
}

}  // namespace connect4::fitting
