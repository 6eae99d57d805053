#include <connect4/solver/search.h>
#include <connect4/solver/thread_pool.h>
#include <connect4/solver/thread_tables.h>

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

std::size_t worker_count(int thread_count) {
  return has_threads ? static_cast<std::size_t>(thread_count) : 1;
}

std::size_t late_table_bytes(int thread_count, std::size_t table_bytes) {
  return std::min(ThreadTables::late_table_bytes, table_bytes / 3 / worker_count(thread_count));
}

// The book gives no reasons, so its proof serves for this one position.
[[gnu::noinline]] int find_in_book(const Book& book, const Branch& branch, Proof& proof) {
  const Node& node = branch.node;
  const Position position(node.mover, node.occupied());
  const auto score = book.find(position);
  const int bound = (score ? *score : book.lower_bound(position)).value();
  if (!score && bound <= branch.alpha) return undecided;
  proof = {.own = bound > branch.alpha ? node.mover : node.opponent, .columns = Proof::led | Proof::pinned};
  return bound;
}

}  // namespace

class ThreadPool::Worker {
 public:
  Worker(ThreadPool& pool, std::size_t late_bytes) : pool_(pool), tables_(pool.table_, late_bytes) {}

  Search<Worker>& search() { return search_; }

  void clear() {
    tables_.clear_late();
    search_.forget_killers();
  }

  // Only the caller has a budget.
  int test(const Node& root, int alpha, const Budget* budget) {
    budget_ = budget;
    is_parallel_ = budget == nullptr;
    first_node_ = search_.node_count();
    return search_.test(root, alpha);
  }

  bool has_helpers() const { return has_threads && has_helpers_; }
  bool is_parallel() const { return is_parallel_; }

  [[gnu::always_inline]] int find(const Branch& branch, Proof& proof) const {
    if (branch.node.discs <= Book::max_disc_count + 1 && pool_.book_ != nullptr) [[unlikely]] {
      if (const int bound = find_in_book(*pool_.book_, branch, proof); bound != undecided) return bound;
    }
    return tables_.find(branch, proof);
  }
  void store(const Branch& branch, int bound, const Proof& proof, std::uint64_t nodes) {
    tables_.store(branch, bound, proof, nodes);
  }

  bool should_halt(std::uint64_t node_count) {
    const std::uint64_t nodes = node_count - first_node_;
    return nodes % nodes_between_checks == 0 && check(nodes);
  }

  void on_ordered(const Branch&, std::span<Branch*>, const Killers&) const {}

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
    if (is_parallel_ && !pool_.is_open_.load(std::memory_order_relaxed)) return true;
    if (is_parallel_ && is_overtaken()) return true;
    if (budget_ == nullptr) return false;
    if (budget_->is_stopped() || nodes >= static_cast<std::uint64_t>(budget_->nodes)) return true;
    if (has_helpers() && nodes == nodes_before_help) {
      is_parallel_ = true;
      pool_.call_helpers();
    }
    return false;
  }

  // Whether another thread has settled a position that this one is still in.
  bool is_overtaken() const {
    return std::ranges::any_of(path_, [this](const Branch* branch) {
      Proof proof;
      return find(*branch, proof) != undecided;
    });
  }

  bool is_marked(const Branch& branch) const {
    return has_helpers() && branch.node.discs < first_unmarked_disc;
  }
  static std::uint32_t mark(const Branch& branch) {
    return hash_of(branch.node.mover + branch.node.occupied()) | 1;
  }
  std::atomic<std::uint32_t>& slot(const Branch& branch) const {
    return pool_.taken_[(mark(branch) >> 16) % pool_.taken_.size()];
  }

  ThreadPool& pool_;
  ThreadTables tables_;
  const bool has_helpers_ = pool_.table_.is_shared();
  const Budget* budget_ = nullptr;
  bool is_parallel_ = false;
  std::uint64_t first_node_ = 0;
  // The marked positions from the root down.
  std::vector<const Branch*> path_;
  Search<Worker> search_{*this};
};

ThreadPool::ThreadPool(int thread_count, std::size_t table_bytes)
    : table_(table_bytes - worker_count(thread_count) * late_table_bytes(thread_count, table_bytes),
             worker_count(thread_count) > 1 ? Sharing::many_threads : Sharing::one_thread) {
  while (workers_.size() < worker_count(thread_count)) {
    workers_.push_back(std::make_unique<Worker>(*this, late_table_bytes(thread_count, table_bytes)));
  }
}

ThreadPool::~ThreadPool() {
  {
    const std::scoped_lock lock(mutex_);
    is_shut_down_ = true;
  }
  called_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void ThreadPool::set_networks(const Networks* networks) {
  for (const auto& worker : workers_) worker->search().set_networks(networks);
}

void ThreadPool::clear() {
  table_.clear();
  for (const auto& worker : workers_) worker->clear();
}

std::uint64_t ThreadPool::node_count() const {
  std::uint64_t total = 0;
  for (const auto& worker : workers_) total += worker->search().node_count();
  return total;
}

int ThreadPool::test(const Node& root, int alpha, Budget& budget) {
  int bound = undecided;
  // An attempt can also fail if the entry that overtook a thread is replaced before the thread reads it.
  while (bound == undecided && !budget.is_spent()) bound = attempt(root, alpha, budget);
  return bound;
}

int ThreadPool::attempt(const Node& root, int alpha, Budget& budget) {
  const std::uint64_t nodes_before = node_count();
  root_ = root;
  alpha_ = alpha;
  Worker& caller = *workers_.front();
  int bound = caller.test(root, alpha, &budget);
  if (has_threads && caller.is_parallel()) {
    dismiss_helpers();
    if (bound == undecided) bound = helpers_bound_;
  }
  budget.nodes -= static_cast<std::int64_t>(node_count() - nodes_before);
  return bound;
}

void ThreadPool::call_helpers() {
  while (threads_.size() + 1 < workers_.size()) {
    threads_.emplace_back([this, &worker = *workers_[threads_.size() + 1]] { help(worker); });
  }
  {
    const std::scoped_lock lock(mutex_);
    helpers_bound_ = undecided;
    is_open_ = true;
  }
  called_.notify_all();
}

// A helper that has not woken yet is not waited for: it will find the search closed.
void ThreadPool::dismiss_helpers() {
  std::unique_lock lock(mutex_);
  is_open_ = false;
  idle_.wait(lock, [this] { return busy_count_ == 0; });
}

void ThreadPool::help(Worker& worker) {
  std::unique_lock lock(mutex_);
  while (true) {
    called_.wait(lock, [this] { return is_open_ || is_shut_down_; });
    if (is_shut_down_) return;
    ++busy_count_;
    lock.unlock();
    const int bound = worker.test(root_, alpha_, nullptr);
    lock.lock();
    if (bound != undecided) helpers_bound_ = bound;
    is_open_ = false;
    if (--busy_count_ == 0) idle_.notify_one();
  }
}

}  // namespace connect4::solving
