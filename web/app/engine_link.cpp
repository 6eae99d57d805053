#include <connect4/app/engine_link.h>

#include <utility>

namespace connect4 {
namespace {

bool needs_engine(Opponent opponent) { return opponent >= Opponent::medium && opponent <= Opponent::perfect; }

std::optional<Request> match_request(const Match& match) {
  const Game& game = match.game;
  Request request{.record = game.record(), .seed = match.seed};
  if (game.computer_to_move() && needs_engine(game.opponent) && !match.turn.computer_column) {
    request.level = static_cast<Level>(game.opponent);
    return request;
  }
  request.task = Task::hint;
  return match.turn.hint.pending() ? std::optional(request) : std::nullopt;
}

std::optional<Request> puzzle_request(const PuzzleRun& run) {
  if (run.phase == PuzzlePhase::judging && !run.judgement)
    return Request{.task = Task::attempt, .record = run.record};
  if (run.hint.pending()) return Request{.task = Task::hint, .record = run.record};
  return std::nullopt;
}

void keep_errand(std::optional<Errand>& errand, std::optional<Request> wanted, int& last_id,
                 Effects& effects) {
  if (errand) {
    if (wanted) wanted->id = errand->request.id;
    if (wanted == errand->request) return;
    effects.emplace_back(Request{.id = errand->request.id, .task = Task::stop});
    errand.reset();
  }
  if (!wanted) return;
  wanted->id = ++last_id;
  errand = Errand{*wanted};
  effects.emplace_back(*wanted);
}

void take_hint(State& state, const Advice& advice) {
  if (state.screen == Screen::puzzle) state.puzzle.hint.advice = advice;
  if (state.screen != Screen::play || !state.match) return;
  state.match->turn.hint.advice = advice;
  state.match->game.helped = true;
}

void take_judgement(Review& review, const Judgement& judgement) {
  if (judgement.index < 0 || judgement.index >= review.length()) return;
  review.judgements[judgement.index] = judgement;
  const std::optional<int> turning_point = review.turning_point();
  if (review.complete() && !review.stepped && turning_point) review.game.timeline.seek(*turning_point + 1);
}

// Whatever does not fit the request is dropped, so that a faulty engine cannot break a game.
void take_answer(State& state, const Request& request, const Reply& reply) {
  const std::optional<int> column =
      reply.column && request.record.can_play(*reply.column) ? reply.column : std::nullopt;
  if (request.task == Task::move && state.match) state.match->turn.computer_column = column;
  if (request.task == Task::hint && column && reply.score && reply.reason) {
    take_hint(state, {*column, *reply.score, *reply.reason});
  }
  if (request.task == Task::review && reply.judgement) take_judgement(state.review, *reply.judgement);
  if (request.task == Task::attempt && reply.judgement &&
      reply.judgement->index == request.record.size() - 1 && (column || request.record.is_over())) {
    state.puzzle.judgement = reply.judgement;
    state.puzzle.answer_column = column;
  }
  for (int each = 0; each < column_count && request.task == Task::analyze; ++each) {
    if (reply.scores[each] && request.record.can_play(each)) state.analysis.scores[each] = reply.scores[each];
  }
}

void answer_query(EngineLink& link, const Reply& reply, Effects& effects) {
  effects.emplace_back(effect::Answer{link.queries.front().token, reply.scores});
  link.queries.erase(link.queries.begin());
  link.for_query.reset();
}

}  // namespace

std::optional<Request> wanted_request(const State& state) {
  if (state.dialog != Dialog::none) return std::nullopt;
  if (const Match* match = state.match_on_show()) return match_request(*match);
  if (state.screen == Screen::puzzle) return puzzle_request(state.puzzle);
  if (state.screen == Screen::review && !state.review.complete()) {
    return Request{.task = Task::review, .record = state.public_record()};
  }
  if (state.screen == Screen::analysis && !state.shown_record().is_over() && !state.analysis.best_column()) {
    return Request{.task = Task::analyze, .record = state.shown_record()};
  }
  return std::nullopt;
}

void sync_engine(State& state, Effects& effects) {
  EngineLink& link = state.engine;
  const std::optional<Request> wanted = wanted_request(state);
  if (!wanted) link.failure.reset();
  keep_errand(link.for_screen, link.failure ? std::nullopt : wanted, link.last_id, effects);

  std::optional<Request> query;
  if (!link.queries.empty()) query = Request{.task = Task::analyze, .record = link.queries.front().record};
  keep_errand(link.for_query, query, link.last_id, effects);

  // A line that asks for nothing starts the download while the player is still thinking.
  const Match* match = state.match_on_show();
  const bool needed_soon =
      state.screen == Screen::puzzle || (match != nullptr && needs_engine(match->game.opponent));
  if (needed_soon && !std::exchange(link.woken, true) && link.last_id == 0) {
    effects.emplace_back(Request{.task = Task::stop});
  }
}

void receive(State& state, const Reply& reply, Effects& effects) {
  EngineLink& link = state.engine;
  const bool for_query = link.for_query && link.for_query->request.id == reply.id;
  std::optional<Errand>& errand = for_query ? link.for_query : link.for_screen;
  if (!errand || errand->request.id != reply.id) return;

  if (reply.status == Status::error) return engine_failed(state, reply.cause, effects);
  // Only we stop requests, and we forget them as we do.
  if (reply.status == Status::stopped) return engine_lost(state, effects);
  errand->awaiting_data = reply.status == Status::waiting;
  if (for_query && reply.is_last()) answer_query(link, reply, effects);
  if (!for_query && reply.status != Status::waiting) {
    take_answer(state, errand->request, reply);
    std::optional<Request> still_wanted = wanted_request(state);
    if (still_wanted) still_wanted->id = reply.id;
    if (reply.is_last() && still_wanted == errand->request) return engine_lost(state, effects);
    if (reply.is_last()) errand.reset();
  }
  if (reply.is_last()) link.losses = 0;
}

void engine_lost(State& state, Effects& effects) {
  constexpr int loss_limit = 3;
  EngineLink& link = state.engine;
  if (++link.losses >= loss_limit) return engine_failed(state, "it keeps stopping", effects);
  link.for_screen.reset();
  link.for_query.reset();
}

void engine_failed(State& state, const std::string& cause, Effects& effects) {
  EngineLink& link = state.engine;
  if (link.for_screen) link.failure = cause;
  for (const Query& query : link.queries) effects.emplace_back(effect::Answer{query.token, {}, cause});
  link.queries.clear();
  link.for_screen.reset();
  link.for_query.reset();
  link.losses = 0;
  effects.emplace_back(effect::ResetEngine{});
}

void retry_engine(State& state) { state.engine.failure.reset(); }

}  // namespace connect4
