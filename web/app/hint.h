// The hint for the turn in hand. Each time that it is asked for, it tells more.
#pragma once

#include <connect4/app/screen.h>

#include <cstdint>
#include <optional>

namespace connect4 {

struct Advice {
  int column = 0;
  Score score;
  Reason reason = Reason::wins_now;
};

enum class HintStep : std::uint8_t { none, what, where, column };

struct TurnHint {
  // As the protocol gives them.
  struct Found {
    Advice advice;
    std::optional<Explanation> explanation;
    Bitboard where = 0;
    std::optional<FollowUp> follow_up;
  };

  HintStep step = HintStep::none;
  std::optional<Found> found;

  bool asked() const { return step != HintStep::none; }
  bool pending() const { return asked() && !found; }
  // Once the column has been asked for.
  std::optional<Advice> advice() const {
    return found && step == HintStep::column ? std::optional(found->advice) : std::nullopt;
  }

  // Returns false for an action that is not about hints.
  bool update(const Action& action, bool may_ask) {
    if (action.is<AskHint>() && may_ask && step != HintStep::column)
      step = static_cast<HintStep>(static_cast<int>(step) + 1);
    if (action.is<CancelHint>()) *this = {};
    return action.is<AskHint>() || action.is<CancelHint>();
  }

  std::optional<Request> wanted_request(const Record& record) const {
    if (!pending()) return std::nullopt;
    return Request{.task = Task::hint, .record = record, .explain = true};
  }

  // Returns whether the reply held a hint.
  bool take_reply(const Request& request, const Reply& reply) {
    const std::optional<int> column = legal_column(request, reply);
    if (request.task != Task::hint || !column || !reply.score || !reply.reason) return false;
    found = {{*column, *reply.score, *reply.reason}, reply.explanation, reply.where, reply.follow_up};
    return true;
  }
};

}  // namespace connect4
