// One request, and how far its answer has come.
#pragma once

#include <connect4/coach/computer_move.h>
#include <connect4/coach/guide.h>
#include <connect4/coach/review.h>
#include <connect4/protocol/messages.h>
#include <connect4/solver/solver.h>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace connect4 {

// Why the request cannot be answered, if it cannot.
std::optional<Refusal> objection_to(const Request& request);

class Job {
 public:
  using OnPart = std::function<void(const Reply&)>;

  // There must be no objection to the request.
  explicit Job(const Request& request);

  int id() const { return request_.id; }
  bool asks_for_codes() const { return request_.codes; }
  // Whether it would be slow without the book and the weights.
  bool needs_data() const;
  // Of the computer's own search. The solver counts its own.
  std::int64_t node_count() const { return move_ ? move_->node_count() : 0; }

  // The last reply, or nothing if the budget ran out first. Calling again carries on.
  std::optional<Reply> advance(Solver& solver, Budget& budget, const OnPart& on_part);

 private:
  // Each returns whether `done_` is complete.
  bool move(Solver& solver, Budget& budget, Strength strength);
  bool solve(Solver& solver, Budget& budget);
  bool analyze(Solver& solver, Budget& budget, const OnPart& on_part);
  bool hint(Solver& solver, Budget& budget);
  bool review(Solver& solver, Budget& budget, const OnPart& on_part);
  bool attempt(Solver& solver, Budget& budget);
  bool line(Solver& solver, Budget& budget);

  // Fills in what the request asks to know of the move made after `index` discs, and returns whether it
  // could.
  bool judge(Solver& solver, Budget& budget, int index, Reply& reply);

  const Position& position() const { return request_.record.position(); }
  Precision precision() const { return request_.weak ? Precision::weak : Precision::exact; }

  Request request_;
  Reply done_;
  std::unique_ptr<ComputerMove> move_;
  std::unique_ptr<Guide> guide_;
  std::unique_ptr<MoveReview> move_review_;
  std::vector<ReviewedMove> reviewed_;
  int moves_to_review_;
};

}  // namespace connect4
