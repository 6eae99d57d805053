// Runs a Service on a thread of its own, so that its caller never waits for a search.
#pragma once

#include <connect4/service/service.h>

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <string_view>
#include <thread>
#include <vector>

namespace connect4 {

// Replies come on that thread. Destruction abandons whatever is unanswered.
class ThreadedService {
 public:
  explicit ThreadedService(Service service);
  ThreadedService(const ThreadedService&) = delete;
  ThreadedService& operator=(const ThreadedService&) = delete;
  ~ThreadedService();

  // As Service's.
  void receive(std::string_view line);
  void load(std::string_view name, std::optional<std::span<const std::uint8_t>> bytes);

  // Makes the call on the service's thread, as soon as any search has paused.
  void post(std::function<void()> call);

  // Blocks until no more than `count` requests are unanswered.
  void wait_until_at_most(std::size_t count);

 private:
  void run();

  Service service_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::function<void()>> inbox_;
  std::size_t unanswered_ = 0;
  bool is_closing_ = false;
  // Any news stops the search. If the news was not for that search, it carries on from its table.
  std::atomic<bool> has_news_ = false;
  std::thread thread_;
};

}  // namespace connect4
