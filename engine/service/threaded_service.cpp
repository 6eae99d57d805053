#include <connect4/service/threaded_service.h>

#include <string>
#include <utility>

namespace connect4 {

ThreadedService::ThreadedService(Service service)
    : service_(std::move(service)), thread_([this] { run(); }) {}

ThreadedService::~ThreadedService() {
  post([this] { is_closing_ = true; });
  thread_.join();
}

void ThreadedService::receive(std::string_view line) {
  post([this, copy = std::string(line)] { service_.receive(copy); });
}

void ThreadedService::load(std::string_view name, std::optional<std::span<const std::uint8_t>> bytes) {
  std::optional<std::vector<std::uint8_t>> data;
  if (bytes) data.emplace(bytes->begin(), bytes->end());
  post([this, copy = std::string(name), data = std::move(data)] { service_.load(copy, data); });
}

void ThreadedService::wait_until_at_most(std::size_t count) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return unanswered_ <= count; });
}

void ThreadedService::post(std::function<void()> call) {
  const std::scoped_lock lock(mutex_);
  inbox_.push_back(std::move(call));
  ++unanswered_;
  has_news_ = true;
  changed_.notify_all();
}

void ThreadedService::run() {
  bool has_work = false;
  while (!is_closing_) {
    std::vector<std::function<void()>> calls;
    {
      std::unique_lock lock(mutex_);
      unanswered_ = service_.request_count() + inbox_.size();
      changed_.notify_all();
      changed_.wait(lock, [&] { return has_work || !inbox_.empty(); });
      calls.swap(inbox_);
      has_news_ = false;
    }
    for (const auto& call : calls) call();
    has_work = !is_closing_ && service_.work({.stop = &has_news_});
  }
}

}  // namespace connect4
