// The engine behind the protocol: takes request lines, works on the oldest that it can, emits reply lines.
#pragma once

#include <connect4/protocol/messages.h>
#include <connect4/service/job.h>
#include <connect4/solver/solver.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace connect4 {

// It has no thread of its own: nothing is searched but in work().
class Service {
 public:
  using OnLine = std::function<void(const std::string&)>;

  static constexpr std::size_t request_limit = 10'000;
  // A few milliseconds, so that a caller who takes in lines between slices stops soon on a slow phone too.
  static constexpr std::int64_t slice_nodes = 20'000;

  // Early positions wait until load() has brought both the book and the weights. If the solver gets a known
  // answer wrong, now or once it has the weights, every request is refused.
  Service(SolverOptions options, OnLine on_line);
  // Nothing waits: the solver has all the data that it is going to get.
  Service(Solver solver, OnLine on_line);

  void receive(std::string_view line);
  // `name` is "book" or "weights". No bytes means that the download failed. That ends the requests
  // which were waiting for it, and later ones wait for another try.
  void load(std::string_view name, std::optional<std::span<const std::uint8_t>> bytes);
  // Returns whether there is more that it could do now.
  bool work(Budget budget = {.nodes = slice_nodes});

  std::size_t request_count() const { return jobs_.size(); }

 private:
  void check_solver(const std::optional<Weights>& weights);
  void reply(const Reply& reply) const;
  void end_jobs(const std::function<bool(const Job&)>& which,
                const std::function<Reply(const Job&)>& last_reply);
  bool is_waiting(const Job& job) const;
  std::list<Job>::iterator next_job();

  Solver solver_;
  OnLine on_line_;
  std::list<Job> jobs_;
  bool awaits_book_ = false;
  bool awaits_weights_ = false;
  bool miscalculates_ = false;
};

}  // namespace connect4
