#include <connect4/solver/memory.h>
#include <connect4/solver/search.h>
#include <connect4/solver/team.h>

namespace connect4::solving {
namespace {

#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
constexpr bool has_threads = false;
#else
constexpr bool has_threads = true;
#endif

// Also the least that a search does before it halts, so that any budget makes progress.
constexpr std::uint64_t nodes_between_checks = 128;
// A shorter search is over before a helper has woken.
constexpr std::uint64_t nodes_before_help = 4 * nodes_between_checks;
// Later positions are solved too soon for a mark to help.
constexpr int first_unmarked_disc = 22;

std::size_t member_count(int thread_count) {
  return has_threads ? static_cast<std::size_t>(thread_count) : 1;
}

std::size_t late_table_bytes(int thread_count, std::size_t table_bytes) {
  return std::min(Memory::late_table_bytes, table_bytes / 3 / member_count(thread_count));
}

}  // namespace

class Team::Member : public Memory {
 public:
  Member(Team& team, std::size_t late_bytes) : Memory(team.table_, late_bytes), team_(team) {}

  Search<Member>& search() { return search_; }

  // Only the caller has a budget.
  int test(const Node& root, int bar, const Budget* budget) {
    budget_ = budget;
    has_company_ = budget == nullptr;
    first_node_ = search_.node_count();
    return search_.test(root, bar);
  }

  bool has_company() const { return has_company_; }

  bool should_halt(std::uint64_t node_count) {
    const std::uint64_t nodes = node_count - first_node_;
    return nodes % nodes_between_checks == 0 && check(nodes);
  }

  void on_ordered(const Branch&, std::span<Branch*>, Bitboard) const {}

  void enter(const Branch& branch) {
    if (!is_marked(branch)) return;
    slot(branch).store(mark(branch), std::memory_order_relaxed);
    path_.push_back(&branch);
  }
  void leave(const Branch& branch) {
    if (!is_marked(branch)) return;
    slot(branch).store(0, std::memory_order_relaxed);
    path_.pop_back();
  }
  bool is_taken(const Branch& branch) const {
    return is_marked(branch) && slot(branch).load(std::memory_order_relaxed) == mark(branch);
  }

 private:
  bool check(std::uint64_t nodes) {
    if (has_company_ && !team_.is_open_.load(std::memory_order_relaxed)) return true;
    if (has_company_ && is_overtaken()) return true;
    if (budget_ == nullptr) return false;
    if (budget_->is_stopped() || nodes >= static_cast<std::uint64_t>(budget_->nodes)) return true;
    if (has_threads && is_one_of_many_ && nodes == nodes_before_help) {
      has_company_ = true;
      team_.call_helpers();
    }
    return false;
  }

  // Whether another thread has settled a position that this one is still in.
  bool is_overtaken() const {
    return std::ranges::any_of(
        path_, [this](const Branch* branch) { return branch->answer_from(find(*branch)) != undecided; });
  }

  bool is_marked(const Branch& branch) const {
    return has_threads && is_one_of_many_ && branch.node.discs < first_unmarked_disc;
  }
  static std::uint32_t mark(const Branch& branch) {
    return static_cast<std::uint32_t>(branch.hash >> 32) | 1;
  }
  std::atomic<std::uint32_t>& slot(const Branch& branch) const {
    return team_.taken_[(branch.hash >> 48) % team_.taken_.size()];
  }

  Team& team_;
  const bool is_one_of_many_ = team_.table_.is_shared();
  const Budget* budget_ = nullptr;
  bool has_company_ = false;
  std::uint64_t first_node_ = 0;
  // The marked positions from the root down.
  std::vector<const Branch*> path_;
  Search<Member> search_{*this};
};

Team::Team(int thread_count, std::size_t table_bytes)
    : table_(table_bytes - member_count(thread_count) * late_table_bytes(thread_count, table_bytes),
             member_count(thread_count) > 1) {
  while (members_.size() < member_count(thread_count)) {
    members_.push_back(std::make_unique<Member>(*this, late_table_bytes(thread_count, table_bytes)));
  }
}

Team::~Team() {
  {
    const std::scoped_lock lock(mutex_);
    is_disbanded_ = true;
  }
  called_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Team::set_networks(const Networks* networks) {
  for (const auto& member : members_) member->search().set_networks(networks);
}

void Team::clear() {
  table_.clear();
  for (const auto& member : members_) {
    member->clear_late();
    member->search().forget_killers();
  }
}

std::uint64_t Team::node_count() const {
  std::uint64_t total = 0;
  for (const auto& member : members_) total += member->search().node_count();
  return total;
}

int Team::test(const Node& root, int bar, Budget& budget) {
  int bound = undecided;
  // An attempt can also fail if the entry that overtook a thread is replaced before the thread reads it.
  while (bound == undecided && !budget.is_spent()) bound = attempt(root, bar, budget);
  return bound;
}

int Team::attempt(const Node& root, int bar, Budget& budget) {
  const std::uint64_t nodes_before = node_count();
  root_ = root;
  bar_ = bar;
  Member& caller = *members_.front();
  int bound = caller.test(root, bar, &budget);
  if (has_threads && caller.has_company()) {
    dismiss_helpers();
    if (bound == undecided) bound = helpers_bound_;
  }
  budget.nodes -= static_cast<std::int64_t>(node_count() - nodes_before);
  return bound;
}

void Team::call_helpers() {
  while (threads_.size() + 1 < members_.size()) {
    threads_.emplace_back([this, &member = *members_[threads_.size() + 1]] { help(member); });
  }
  {
    const std::scoped_lock lock(mutex_);
    helpers_bound_ = undecided;
    is_open_ = true;
  }
  called_.notify_all();
}

// A helper that has not woken yet is not waited for: it will find the search closed.
void Team::dismiss_helpers() {
  std::unique_lock lock(mutex_);
  is_open_ = false;
  idle_.wait(lock, [this] { return busy_count_ == 0; });
}

void Team::help(Member& member) {
  std::unique_lock lock(mutex_);
  while (true) {
    called_.wait(lock, [this] { return is_open_ || is_disbanded_; });
    if (is_disbanded_) return;
    ++busy_count_;
    lock.unlock();
    const int bound = member.test(root_, bar_, nullptr);
    lock.lock();
    if (bound != undecided) helpers_bound_ = bound;
    is_open_ = false;
    if (--busy_count_ == 0) idle_.notify_one();
  }
}

}  // namespace connect4::solving
