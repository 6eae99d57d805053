#include <connect4/app/puzzle_screen.h>

#include <cassert>
#include <utility>

namespace connect4 {

Place puzzle_place(std::string_view topic, const Record& start) {
  return {.mode = std::string(PuzzleScreen::mode), .setup = {start}, .topic = std::string(topic)};
}

PuzzleScreen::PuzzleScreen(App& app, const Place& place)
    : run_(place.game ? *place.game : app.new_game(place.setup.position, {})),
      topic_(place.topic),
      task_(topic_ == mistakes_topic ? PuzzleTask::improve : PuzzleTask::win) {
  retry_if_failed(app.puzzle_download);
}

Place PuzzleScreen::place(const App& /*app*/) const {
  Place place = puzzle_place(topic_, start());
  place.game = run_;
  return place;
}

bool PuzzleScreen::update(App& app, const Action& action) {
  if (const auto* dropped = action.as<Drop>()) {
    drop(app, dropped->column);
  } else if (action.is<Undo>()) {
    take_back();
  } else if (action.is<Restart>()) {
    judged_.reset();
    take_back();
    app.next = CloseDialog{};
  } else if (action.is<RetryDownload>()) {
    retry_if_failed(app.puzzle_download);
  } else if (action.is<Analyse>()) {
    // The analysis shows the answer, so that is help. Opening it is left to the shared code.
    run_.helped = run_.helped || phase(app) == PuzzlePhase::solving;
    return false;
  } else {
    return hint_.update(action, accepts_moves(app));
  }
  return true;
}

void PuzzleScreen::settle(App& app) {
  ask_once(app.puzzle_download, app.effects.load_puzzles);
  if (task_ == PuzzleTask::improve) {
    if (start().empty()) choose_mistake(app);
  } else if (!index_ && app.puzzle_download == Download::done) {
    choose_puzzle(app);
  }
  if (app.is_due(next_wake_ms(app))) {
    assert(answer_column_);
    run_.moves.play(*answer_column_);
    app.effects.moves.push_back({.record = board(), .by_computer = true});
  }
  save_attempt(app);
  if (phase(app) == PuzzlePhase::not_a_win && !std::exchange(is_refusal_told_, true))
    app.effects.errors.emplace_back(Message::not_a_puzzle_text);
  if (attempt_count_ != app.library.attempt_count()) standing_ = puzzle_standing(app.library);
  attempt_count_ = app.library.attempt_count();
}

std::optional<double> PuzzleScreen::next_wake_ms(const App& app) const {
  if (app.covered || !judged_ || !owes_answer()) return std::nullopt;
  return moved_ms_ + app.thinking_ms();
}

std::optional<Request> PuzzleScreen::wanted_request(const App& app) const {
  const PuzzlePhase now = phase(app);
  if (start().empty()) return reviewer_.wanted_request();
  // Had it been in the list, it would be past preparing by now.
  const bool not_listed = app.puzzle_download == Download::done || app.puzzle_download == Download::failed;
  if (now == PuzzlePhase::preparing && not_listed) return Request{.task = Task::solve, .record = start()};
  if (now == PuzzlePhase::judging && !judged_) return attempt_request(attempt());
  return hint_.wanted_request(board());
}

void PuzzleScreen::take_reply(App& app, const Request& request, const Reply& reply) {
  reviewer_.take_reply(app, request, reply);
  if (request.task == Task::solve) score_ = reply.score;
  if (hint_.take_reply(request, reply)) {
    run_.helped = true;
    app.note_help(request.record);
  }
  answer_column_ = legal_column(request, reply);
  if (request.task != Task::attempt || (!answer_column_ && !request.record.is_over())) return;
  judged_ = judged_move(request, reply);
  if (judged_ && !is_right()) run_.helped = true;
}

PuzzlePhase PuzzleScreen::phase(const App& app) const {
  if (start().empty() && task_ == PuzzleTask::improve)
    return reviewer_.is_busy() || !app.library.is_complete ? PuzzlePhase::preparing : PuzzlePhase::none_due;
  if (start().empty())
    return app.puzzle_download == Download::failed ? PuzzlePhase::unavailable : PuzzlePhase::preparing;
  if (start().is_over() || (score_ && score_->outcome() != Outcome::win)) return PuzzlePhase::not_a_win;
  if (task_ == PuzzleTask::win && !score_) return PuzzlePhase::preparing;
  if (own_count() == 0) return PuzzlePhase::solving;
  if (board().winner() == start().position().mover()) return PuzzlePhase::solved;
  if (!judged_ || owes_answer()) return PuzzlePhase::judging;
  if (!is_right()) return PuzzlePhase::refuted;
  return task_ == PuzzleTask::win ? PuzzlePhase::solving : PuzzlePhase::solved;
}

int PuzzleScreen::moves_left() const {
  assert(score_);
  return score_->winner_moves(run_.given_count) - ((own_count() + 1) / 2);
}

bool PuzzleScreen::is_right() const {
  assert(judged_);
  // A game that has ended without the player's four is no win, even if a faulty engine has called it one.
  if (task_ == PuzzleTask::win && board().is_over()) return false;
  return task_ == PuzzleTask::improve ? judged_->is_sound() : judged_->mark() == Mark::best;
}

// Whether the other side is to reply to the player's move. After a right move it does if the task is to win,
// since that is played out to its four. After a wrong one it does unless a whole refutation is drawn instead.
bool PuzzleScreen::owes_answer() const {
  if (own_count() % 2 == 0 || board().is_over()) return false;
  return is_right() ? task_ == PuzzleTask::win : !judged_->refutation();
}

void PuzzleScreen::choose_mistake(App& app) {
  reviewer_.settle(app);
  if (!app.library.is_complete) return;
  const Form form = form_of(app.library, app.date);
  if (!form.due_mistakes.empty()) run_ = app.new_game(form.due_mistakes.front(), {});
}

void PuzzleScreen::choose_puzzle(App& app) {
  if (start().empty()) {
    if (!app.library.is_complete) return;
    const int daily = puzzle_of_the_day(app);
    const bool wants_daily =
        topic_.empty() && puzzle_mark(app.library.attempts(), app.puzzles[daily].record) < PuzzleMark::helped;
    run_ = app.new_game(app.puzzles[wants_daily ? daily : suited_puzzle(app, topic_)].record, {});
  }
  index_ = index_of_puzzle(app, start());
  if (!index_) return;
  mark_ = puzzle_mark(app.library.attempts(), start());
  const Puzzle& puzzle = app.puzzles[*index_];
  if (puzzle.goal == Goal::hold) {
    task_ = PuzzleTask::hold;
  } else {
    score_ = Score(Score::win_now(run_.given_count).value() + 1 - puzzle.win_in);
  }
}

void PuzzleScreen::drop(App& app, int column) {
  if (!accepts_moves(app) || !app.check_room(board(), column)) return;
  run_.moves.play(column);
  moved_ms_ = app.now_ms;
  judged_.reset();
  hint_ = {};
  app.effects.moves.push_back({board()});
}

// Takes back a refuted move, or with none starts the puzzle again.
void PuzzleScreen::take_back() {
  const bool refuted = judged_ && !is_right();
  run_.moves = MoveTree(board().prefix(refuted ? judged_->judgement.index : run_.given_count));
  judged_.reset();
  // The move before a refuted one was right, or play would not have gone on.
  if (own_count() > 0)
    judged_ = JudgedMove{.judgement = {.index = attempt().size() - 1, .verdict = Verdict::best}};
  hint_ = {};
}

// A go is on record from its first hint or wrong move, so that leaving does not undo them.
void PuzzleScreen::save_attempt(App& app) const {
  const bool solved = phase(app) == PuzzlePhase::solved;
  if (!solved && !run_.helped) return;
  Attempt attempt{.puzzle = start(), .date = app.date, .helped = run_.helped, .solved = solved};
  if (const auto* saved = app.library.find<Attempt>(attempt_prefix, run_.id)) {
    if (saved->solved || !solved) return;
    // Just late enough to replace the saved one, so that it keeps its place in the order of attempts.
    attempt.date = saved->date + 1;
    attempt.rating = saved->rating;
  } else if (index_ && puzzle_mark(app.library.attempts(), start()) == PuzzleMark::untried) {
    attempt.rating = app.puzzles[*index_].rating;
  }
  app.library.save(key_of(attempt_prefix, run_.id), attempt);
  if (solved) app.effects.solved = Solved{.helped = run_.helped};
}

}  // namespace connect4
