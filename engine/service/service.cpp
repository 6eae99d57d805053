#include <connect4/protocol/lines.h>
#include <connect4/service/self_check.h>
#include <connect4/service/service.h>

#include <algorithm>
#include <utility>

namespace connect4 {
namespace {

Reply error_reply(int id, bool as_code, const Refusal& refusal) {
  if (as_code) return {.id = id, .status = Status::error, .refusal = refusal};
  return {.id = id, .status = Status::error, .cause = to_english(refusal)};
}

}  // namespace

Service::Service(SolverOptions options, OnLine on_line) : Service(Solver(options), std::move(on_line)) {
  awaits_book_ = true;
  awaits_weights_ = true;
  check_solver(std::nullopt);
}

Service::Service(Solver solver, OnLine on_line) : solver_(std::move(solver)), on_line_(std::move(on_line)) {}

void Service::receive(std::string_view line) {
  const auto refuse = [&](const Refusal& refusal) {
    reply(error_reply(line_id(line), asks_for_codes(line), refusal));
  };
  const auto request = parse_request(line);
  if (!request) return refuse(request.refusal());
  if (request->task == Task::stop) {
    return end_jobs([&](const Job& job) { return job.id() == request->id; },
                    [](const Job& job) { return Reply{.id = job.id(), .status = Status::stopped}; });
  }
  if (miscalculates_) return refuse({Cause::miscalculation});
  if (const auto objection = objection_to(*request)) return refuse(*objection);
  if (jobs_.size() >= request_limit) return refuse({Cause::too_many_requests});

  Job job(*request);
  if (is_waiting(job)) reply({.id = request->id, .status = Status::waiting});
  jobs_.push_back(std::move(job));
}

void Service::load(std::string_view name, std::optional<std::span<const std::uint8_t>> bytes) {
  std::optional<Refusal> failure;
  if (name == "book") {
    const auto book = bytes ? Book::parse(*bytes) : Refusal{Cause::book_missing};
    if (book) solver_.set_book(*book);
    if (!book) failure = book.refusal();
    awaits_book_ = !book;
  } else if (name == "weights") {
    const auto weights = bytes ? Weights::parse(*bytes) : Refusal{Cause::weights_missing};
    if (weights) {
      solver_.set_weights(*weights);
      check_solver(*weights);
    }
    if (!weights) failure = weights.refusal();
    awaits_weights_ = !weights;
  }
  if (!failure) return;
  end_jobs(&Job::needs_data,
           [&](const Job& job) { return error_reply(job.id(), job.asks_for_codes(), *failure); });
}

bool Service::work(Budget budget) {
  const auto job = next_job();
  if (job == jobs_.end()) return false;
  if (const auto last = job->advance(solver_, budget, [this](const Reply& part) { reply(part); })) {
    jobs_.erase(job);
    reply(*last);
  }
  return next_job() != jobs_.end();
}

void Service::check_solver(const std::optional<Weights>& weights) {
  if (gives_known_answer(weights)) return;
  miscalculates_ = true;
  end_jobs(
      [](const Job& /*unused*/) { return true; },
      [](const Job& job) { return error_reply(job.id(), job.asks_for_codes(), {Cause::miscalculation}); });
}

void Service::reply(const Reply& reply) const { on_line_(to_line(reply)); }

void Service::end_jobs(const std::function<bool(const Job&)>& which,
                       const std::function<Reply(const Job&)>& last_reply) {
  for (auto job = jobs_.begin(); job != jobs_.end();) {
    if (!which(*job)) {
      ++job;
      continue;
    }
    const Reply last = last_reply(*job);
    job = jobs_.erase(job);
    reply(last);
  }
}

bool Service::is_waiting(const Job& job) const {
  return (awaits_book_ || awaits_weights_) && job.needs_data();
}

// A request that waits for data holds up none that needs none.
std::list<Job>::iterator Service::next_job() {
  return std::ranges::find_if(jobs_, [this](const Job& job) { return !is_waiting(job); });
}

}  // namespace connect4
