#include <connect4/protocol/lines.h>
#include <connect4/service/service.h>

#include <algorithm>
#include <utility>

namespace connect4 {

Service::Service(SolverOptions options, OnLine on_line) : Service(Solver(options), std::move(on_line)) {
  book_.is_awaited = true;
  weights_.is_awaited = true;
}

Service::Service(Solver solver, OnLine on_line) : solver_(std::move(solver)), on_line_(std::move(on_line)) {}

void Service::receive(std::string_view line) {
  const auto request = parse_request(line);
  if (!request) return refuse(line_id(line), request.cause());
  if (request->task == Task::stop) {
    return end_jobs([&](const Job& job) { return job.id() == request->id; }, {.status = Status::stopped});
  }
  if (auto objection = objection_to(*request)) return refuse(request->id, std::move(*objection));
  if (jobs_.size() >= request_limit) return refuse(request->id, "too many requests are unanswered");

  Job job(*request);
  if (job.needs_data() && !data_failure().empty()) return refuse(request->id, data_failure());
  if (is_waiting(job)) reply({.id = request->id, .status = Status::waiting});
  jobs_.push_back(std::move(job));
}

void Service::load(std::string_view name, std::optional<std::span<const std::uint8_t>> bytes) {
  if (name == "book") {
    const auto book = bytes ? Book::parse(*bytes) : Refusal{"the opening book could not be downloaded"};
    if (book) solver_.set_book(*book);
    book_ = {.failure = book.cause()};
  } else if (name == "weights") {
    const auto weights =
        bytes ? Weights::parse(*bytes) : Refusal{"the solver's weights could not be downloaded"};
    if (weights) solver_.set_weights(*weights);
    weights_ = {.failure = weights.cause()};
  }
  if (!data_failure().empty()) end_jobs(&Job::needs_data, {.status = Status::error, .cause = data_failure()});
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

void Service::reply(const Reply& reply) const { on_line_(to_line(reply)); }

void Service::refuse(int id, std::string cause) const {
  reply({.id = id, .status = Status::error, .cause = std::move(cause)});
}

void Service::end_jobs(const std::function<bool(const Job&)>& which, Reply last) {
  for (auto job = jobs_.begin(); job != jobs_.end();) {
    if (!which(*job)) {
      ++job;
      continue;
    }
    last.id = job->id();
    job = jobs_.erase(job);
    reply(last);
  }
}

const std::string& Service::data_failure() const {
  return book_.failure.empty() ? weights_.failure : book_.failure;
}

bool Service::is_waiting(const Job& job) const {
  return (book_.is_awaited || weights_.is_awaited) && job.needs_data();
}

// A request that waits for data holds up none that needs none.
std::list<Job>::iterator Service::next_job() {
  return std::ranges::find_if(jobs_, [this](const Job& job) { return !is_waiting(job); });
}

}  // namespace connect4
