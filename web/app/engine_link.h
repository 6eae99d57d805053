// The conversation with the engine. Nothing else sends or cancels a request: after every event, what
// the engine should be doing is worked out afresh, so no change of screen or game can forget to.
#pragma once

#include <connect4/app/screen.h>

#include <optional>
#include <string_view>
#include <vector>

namespace connect4 {

class EngineLink {
 public:
  // A request in flight.
  struct Pending {
    Request request;
    bool awaiting_data = false;
  };

  // `wanted` is the screen's request, without an id.
  void sync(std::optional<Request> wanted, Effects& effects);
  // Has the engine downloaded and started, by sending it a line that asks for nothing.
  void warm_up(Effects& effects);
  // For the element's analyze(), which neither cancels the screen's request nor is cancelled by it.
  void ask(int token, std::string_view moves, Effects& effects);

  void receive(const Reply& reply, Screen& screen, App& app);
  // The worker died. What it was asked is asked again, unless this keeps happening.
  void lose(Effects& effects);
  // There is no worker to be had, so every request fails.
  void fail(const Notice& cause, Effects& effects);
  void retry() { failure_.reset(); }

  const std::optional<Pending>& for_screen() const { return for_screen_; }
  // Why the screen's request cannot be answered. It stands until a retry, or until nothing is wanted.
  const std::optional<Notice>& failure() const { return failure_; }
  bool is_busy() const { return for_screen_ || !queries_.empty(); }

 private:
  struct Query {
    int token = 0;
    Record record;
    std::optional<Pending> pending{};
  };

  // Makes `pending` the wanted request, by stopping and sending whatever that takes.
  void keep(std::optional<Pending>& pending, std::optional<Request> wanted, Effects& effects);
  void receive_for_screen(const Reply& reply, Screen& screen, App& app);
  void fail_screen(const Notice& cause, Effects& effects);

  std::optional<Pending> for_screen_;
  std::vector<Query> queries_;
  std::optional<Notice> failure_;
  int last_id_ = 0;
  // Workers lost since the last answer.
  int losses_ = 0;
};

}  // namespace connect4
