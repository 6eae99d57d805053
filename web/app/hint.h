// The hint for the turn in hand.
#pragma once

#include <connect4/app/screen.h>

#include <optional>

namespace connect4 {

struct Advice {
  int column = 0;
  Score score;
  Reason reason = Reason::wins_now;
};

struct TurnHint {
  bool asked = false;
  std::optional<Advice> advice;

  bool pending() const { return asked && !advice; }

  // Returns false for an action that is not about hints.
  bool update(const Action& action, bool may_ask) {
    if (action.is<AskHint>()) asked = asked || may_ask;
    if (action.is<CancelHint>()) asked = false;
    return action.is<AskHint>() || action.is<CancelHint>();
  }

  std::optional<Request> wanted_request(const Record& record) const {
    return pending() ? std::optional(Request{.task = Task::hint, .record = record}) : std::nullopt;
  }

  // Returns whether the reply held a hint.
  bool take_reply(const Request& request, const Reply& reply) {
    const std::optional<int> column = legal_column(request, reply);
    if (request.task != Task::hint || !column || !reply.score || !reply.reason) return false;
    advice = Advice{*column, *reply.score, *reply.reason};
    return true;
  }
};

}  // namespace connect4
