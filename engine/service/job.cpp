#include <connect4/coach/hint.h>
#include <connect4/coach/judge.h>
#include <connect4/service/job.h>

namespace connect4 {

std::optional<Refusal> objection_to(const Request& request) {
  const Task task = request.task;
  if (task == Task::attempt && request.record.empty()) return Refusal{Cause::no_move_to_judge};
  if ((task == Task::move || task == Task::analyze || task == Task::hint) && request.record.is_over()) {
    return Refusal{Cause::game_ended}.with("move", request.record.size());
  }
  return std::nullopt;
}

Job::Job(const Request& request)
    : request_(request), done_{.id = request.id}, moves_to_review_(request.record.size()) {}

bool Job::needs_data() const {
  if (request_.task == Task::review) return true;
  if (request_.task == Task::move && request_.level != Level::perfect) return false;
  return request_.record.size() < late_game_discs;
}

std::optional<Reply> Job::advance(Solver& solver, Budget& budget, const OnPart& on_part) {
  bool is_done = true;
  switch (request_.task) {
    case Task::move: is_done = move(solver, budget, request_.level); break;
    case Task::solve: is_done = solve(solver, budget); break;
    case Task::analyze: is_done = analyze(solver, budget, on_part); break;
    case Task::hint: is_done = hint(solver, budget); break;
    case Task::review: is_done = review(solver, budget, on_part); break;
    case Task::attempt: is_done = attempt(solver, budget); break;
    case Task::stop: break;
  }
  if (!is_done) return std::nullopt;
  return done_;
}

bool Job::move(Solver& solver, Budget& budget, Strength strength) {
  if (!move_) move_ = std::make_unique<ComputerMove>(position(), strength, request_.seed);
  done_.column = move_->choose(solver, budget);
  return done_.column.has_value();
}

bool Job::solve(Solver& solver, Budget& budget) {
  done_.score = solver.solve(position(), budget, precision());
  return done_.score.has_value();
}

bool Job::analyze(Solver& solver, Budget& budget, const OnPart& on_part) {
  return solver.analyze(position(), done_.scores, budget, precision(), [&](int /*column*/) {
    on_part({.id = id(), .status = Status::part, .scores = done_.scores});
  });
}

bool Job::hint(Solver& solver, Budget& budget) {
  const auto found = find_hint(solver, position(), budget);
  if (found) done_ = {.id = id(), .column = found->column, .score = found->score, .reason = found->reason};
  return found.has_value();
}

// From the last move back, since what is proved of a position helps with the ones before it.
bool Job::review(Solver& solver, Budget& budget, const OnPart& on_part) {
  for (; moves_to_review_ > 0; --moves_to_review_) {
    const auto judgement = judge_move(solver, request_.record, moves_to_review_ - 1, budget);
    if (!judgement) return false;
    on_part({.id = id(), .status = Status::part, .judgement = judgement});
  }
  return true;
}

bool Job::attempt(Solver& solver, Budget& budget) {
  if (!done_.judgement)
    done_.judgement = judge_move(solver, request_.record, request_.record.size() - 1, budget);
  return done_.judgement && (request_.record.is_over() || move(solver, budget, Level::perfect));
}

}  // namespace connect4
