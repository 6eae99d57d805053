// How long a search may go on.
#pragma once

#include <atomic>
#include <cstdint>
#include <limits>

namespace connect4 {

// Searches draw on it, so one budget can cover a run of calls. The default never runs out.
struct Budget {
  std::int64_t nodes = std::numeric_limits<std::int64_t>::max();
  // Another thread may raise it at any time.
  const std::atomic<bool>* stop = nullptr;

  bool is_stopped() const { return stop != nullptr && stop->load(std::memory_order_relaxed); }
  bool is_spent() const { return nodes <= 0 || is_stopped(); }
};

}  // namespace connect4
