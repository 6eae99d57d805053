#include <connect4/coach/best_line.h>
#include <connect4/coach/hint.h>
#include <connect4/coach/judge.h>
#include <connect4/coach/key_moment.h>
#include <connect4/service/job.h>

namespace connect4 {

std::optional<Refusal> objection_to(const Request& request) {
  const Task task = request.task;
  if (task == Task::attempt && request.record.empty()) return Refusal{Cause::no_move_to_judge};
  if ((task == Task::move || task == Task::analyze || task == Task::hint) && request.record.is_over()) {
    return Refusal{Cause::game_ended}.with("move", request.record.size());
  }
  if (request.given_moves > request.record.size()) return Refusal{Cause::bad_given};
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
    case Task::line: is_done = line(solver, budget); break;
    case Task::stop: break;
  }
  if (!is_done) return std::nullopt;
  return done_;
}

bool Job::move(Solver& solver, Budget& budget, Strength strength) {
  if (!move_) move_ = std::make_unique<ComputerMove>(request_.record, strength, request_.seed);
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
  std::optional<Hint> found;
  if (request_.explain) {
    if (!guide_) guide_ = std::make_unique<Guide>(request_.record);
    const auto guided = guide_->advance(solver, budget);
    if (!guided) return false;
    found = guided->hint;
    done_.explanation = guided->explanation;
    done_.where = guided->where;
    done_.follow_up = guided->follow_up;
  } else {
    found = find_hint(solver, position(), budget);
    if (!found) return false;
  }
  done_.column = found->column;
  done_.score = found->score;
  done_.reason = found->reason;
  return true;
}

// From the last move back, since what is proved of a position helps with the ones before it.
bool Job::review(Solver& solver, Budget& budget, const OnPart& on_part) {
  for (; moves_to_review_ > request_.given_moves; --moves_to_review_) {
    Reply part{.id = id(), .status = Status::part};
    if (!judge(solver, budget, moves_to_review_ - 1, part)) return false;
    on_part(part);
  }
  if (request_.explain) {
    done_.ending = ending_of(request_.record);
    done_.key_moments = key_moments(reviewed_);
  }
  return true;
}

bool Job::attempt(Solver& solver, Budget& budget) {
  if (!done_.judgement && !judge(solver, budget, request_.record.size() - 1, done_)) return false;
  return request_.record.is_over() || move(solver, budget, Level::perfect);
}

bool Job::line(Solver& solver, Budget& budget) {
  if (!done_.line) done_.line = request_.record;
  if (!play_best_line(solver, *done_.line, budget)) return false;
  done_.follow_up = first_follow_up(*done_.line, request_.record.size());
  return true;
}

bool Job::judge(Solver& solver, Budget& budget, int index, Reply& reply) {
  if (!request_.explain) {
    reply.judgement = judge_move(solver, request_.record, index, budget);
    return reply.judgement.has_value();
  }
  if (!move_review_) move_review_ = std::make_unique<MoveReview>(request_.record, index);
  const auto reviewed = move_review_->advance(solver, budget);
  if (!reviewed) return false;
  move_review_.reset();
  reviewed_.push_back(*reviewed);
  reply.judgement = reviewed->judgement;
  reply.best_columns = reviewed->best_columns;
  reply.explanation = reviewed->explanation;
  reply.follow_up = reviewed->follow_up;
  return true;
}

}  // namespace connect4
