// Threads that run one search together. They all start at the root and share the main table. Each marks
// the positions it is in, and the others leave those until last (Jean-Christophe Weill's ABDADA).
#pragma once

#include <connect4/solver/book.h>
#include <connect4/solver/budget.h>
#include <connect4/solver/node.h>
#include <connect4/solver/table.h>

#include <array>
#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace connect4::solving {

struct Networks;

class ThreadPool {
 public:
  // The caller counts as one of `thread_count`. The tables take at most `table_bytes` in all.
  ThreadPool(int thread_count, std::size_t table_bytes);
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  // Either may be null.
  void set_book(const Book* book) { book_ = book; }
  void set_networks(const Networks* networks);
  void clear();
  std::uint64_t node_count() const;

  // As Search::test. The helpers are idle again when it returns.
  int test(const Node& root, int alpha, Budget& budget);

 private:
  class Worker;

  int attempt(const Node& root, int alpha, Budget& budget);
  void call_helpers();
  void dismiss_helpers();
  void help(Worker& worker);

  const Book* book_ = nullptr;
  Table table_;
  // The caller's comes first.
  std::vector<std::unique_ptr<Worker>> workers_;
  std::vector<std::thread> threads_;

  // Hashes of the positions being searched. A clash only changes the order of moves.
  std::array<std::atomic<std::uint32_t>, 1024> taken_{};
  std::atomic<bool> is_open_ = false;

  std::mutex mutex_;
  std::condition_variable called_;
  std::condition_variable idle_;
  // Set while the search is closed, and read by the helpers while it is open.
  Node root_{};
  int alpha_ = 0;
  // Guarded by the mutex.
  int helpers_bound_ = 0;
  int busy_count_ = 0;
  bool is_shut_down_ = false;
};

}  // namespace connect4::solving
