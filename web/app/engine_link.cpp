#include <connect4/app/engine_link.h>
#include <connect4/app/later_code.h>

#include <algorithm>

namespace connect4 {
namespace {

bool asks_the_same(std::optional<Request> wanted, const Request& sent) {
  if (!wanted) return false;
  wanted->id = sent.id;
  wanted->codes = sent.codes;
  return wanted == sent;
}

Notice cause_of(const Reply& reply) {
  return reply.refusal ? Notice(Message::bare_cause, *reply.refusal) : Notice(Message::engine_confused);
}

}  // namespace

void EngineLink::sync(std::optional<Request> wanted, Effects& effects) {
  if (!wanted) failure_.reset();
  keep(for_screen_, failure_ ? std::nullopt : wanted, effects);
  // Queries are sent one at a time, so that many of them cannot hold up the screen's request. One that is
  // waiting for the book to download lets the next go ahead.
  for (Query& query : queries_) {
    keep(query.pending, Request{.task = Task::analyze, .record = query.record}, effects);
    if (!query.pending->awaiting_data) break;
  }
}

void EngineLink::warm_up(Effects& effects) {
  if (last_id_ == 0) effects.requests.push_back({.id = ++last_id_, .task = Task::stop});
}

void EngineLink::ask(int token, std::string_view moves, Effects& effects) {
  const Parsed<Record> record = parse_given_position(moves);
  if (record && !record->is_over()) return queries_.push_back({token, *record});
  const Refusal refusal = record ? Refusal{Cause::game_ended}.with("move", record->size()) : record.refusal();
  effects.answers.push_back({token, {}, Notice(Message::bare_cause, refusal)});
}

void EngineLink::receive(const Reply& reply, Screen& screen, App& app) {
  const auto is_for = [&](const std::optional<Pending>& pending) {
    return pending && pending->request.id == reply.id;
  };
  const auto query = std::ranges::find_if(queries_, is_for, &Query::pending);
  if (query == queries_.end() && !is_for(for_screen_)) return;
  // A request that we stop is forgotten at once, so this one was stopped by something else.
  if (reply.status == Status::stopped) return lose(app.effects);

  const bool waiting = reply.status == Status::waiting;
  (query != queries_.end() ? query->pending : for_screen_)->awaiting_data = waiting;
  if (waiting) {
    app.effects.load_engine_data = true;
  } else if (query == queries_.end()) {
    receive_for_screen(reply, screen, app);
  } else if (reply.is_last()) {
    const bool failed = reply.status == Status::error;
    app.effects.answers.push_back(
        {query->token, reply.scores, failed ? std::optional(cause_of(reply)) : std::nullopt});
    queries_.erase(query);
    losses_ = 0;
  }
}

void EngineLink::lose(Effects& effects) {
  constexpr int loss_limit = 3;
  if (++losses_ >= loss_limit) return fail(Message::engine_keeps_stopping, effects);
  for_screen_.reset();
  for (Query& query : queries_) query.pending.reset();
}

void EngineLink::fail(const Notice& cause, Effects& effects) {
  if (for_screen_) fail_screen(cause, effects);
  for (const Query& query : queries_) effects.answers.push_back({query.token, {}, cause});
  queries_.clear();
  losses_ = 0;
  effects.reset_engine = true;
}

void EngineLink::keep(std::optional<Pending>& pending, std::optional<Request> wanted, Effects& effects) {
  if (pending && asks_the_same(wanted, pending->request)) return;
  if (pending) effects.requests.push_back({.id = pending->request.id, .task = Task::stop});
  pending.reset();
  if (!wanted) return;
  wanted->id = ++last_id_;
  wanted->codes = true;
  pending = Pending{*wanted};
  effects.requests.push_back(*wanted);
}

void EngineLink::receive_for_screen(const Reply& reply, Screen& screen, App& app) {
  const Request request = for_screen_->request;
  if (reply.status == Status::error)
    return screen.does_without(request) ? for_screen_.reset() : fail_screen(cause_of(reply), app.effects);
  screen.take_reply(app, request, reply);
  if (!reply.is_last()) return;
  // An engine that says it is done, and has not answered, is as good as lost.
  if (asks_the_same(screen.wanted_request(app), request)) return lose(app.effects);
  for_screen_.reset();
  losses_ = 0;
}

void EngineLink::fail_screen(const Notice& cause, Effects& effects) {
  for_screen_.reset();
  failure_ = cause;
  effects.errors.push_back(cause);
}

}  // namespace connect4
