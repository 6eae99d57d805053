// What the engine has said of one move.
#pragma once

#include <connect4/protocol/messages.h>

#include <optional>

namespace connect4 {

struct JudgedMove {
  Judgement judgement;
  std::optional<Explanation> explanation{};
  std::optional<FollowUp> follow_up{};

  Mark mark() const { return mark_of(judgement.verdict, explanation); }
  bool is_named_error() const { return explanation && explanation->is_error(); }
  // Nothing can be held against it, though another may be better still.
  bool is_sound() const { return mark() == Mark::best || (mark() == Mark::slower && !is_named_error()); }
  // What is wrong with it, if that can be shown without giving the better move away.
  std::optional<Explanation> refutation() const {
    return is_named_error() && explanation->role != MoveRole::missed ? explanation : std::nullopt;
  }
};

// For the verdict on the last move.
inline Request attempt_request(const Record& record) {
  return {.task = Task::attempt, .record = record, .explain = true};
}

// Empty unless the reply judges one of the request's moves: for an attempt, the last.
inline std::optional<JudgedMove> judged_move(const Request& request, const Reply& reply) {
  const int last = request.record.size() - 1;
  if (!reply.judgement || reply.judgement->index < (request.task == Task::attempt ? last : 0) ||
      reply.judgement->index > last)
    return std::nullopt;
  return JudgedMove{*reply.judgement, reply.explanation, reply.follow_up};
}

}  // namespace connect4
