#include <connect4/app/puzzle_screen.h>
#include <connect4/store/fields.h>

#include <algorithm>

namespace connect4 {
namespace {

std::optional<int> index_of(const App& app, const Record& start) {
  const auto found = std::ranges::find(app.puzzles, start, &Puzzle::record);
  if (found == app.puzzles.end()) return std::nullopt;
  return static_cast<int>(found - app.puzzles.begin());
}

}  // namespace

Place puzzle_place(const Record& start) {
  return {.mode = std::string(PuzzleScreen::mode), .setup = {start}};
}

int puzzle_of_the_day(const App& app) {
  // A prime stride longer than the list visits every puzzle before any comes again, and mixes the grades.
  constexpr std::uint64_t stride = 7'919;
  return static_cast<int>(static_cast<std::uint32_t>(app.surroundings.day) * stride % app.puzzles.size());
}

int next_puzzle(const App& app, int index) {
  const int total = static_cast<int>(app.puzzles.size());
  for (int step = 1; step <= total; ++step) {
    if (!app.library.has_solved(app.puzzles[(index + step) % total].record)) return (index + step) % total;
  }
  return (index + 1) % total;
}

int solved_count(const App& app) {
  return static_cast<int>(std::ranges::count_if(
      app.puzzles, [&](const Puzzle& puzzle) { return app.library.has_solved(puzzle.record); }));
}

PuzzleScreen::PuzzleScreen(App& app, const Place& place)
    : run_(place.game ? *place.game : app.new_game(place.setup.position, {})) {
  if (app.puzzle_download == Download::failed) app.puzzle_download = Download::unasked;
}

Place PuzzleScreen::place(const App& /*app*/) const {
  Place place = puzzle_place(start());
  place.game = run_;
  return place;
}

bool PuzzleScreen::update(App& app, const Action& action) {
  if (const auto* dropped = action.as<Drop>()) {
    drop(app, dropped->column);
  } else if (action.is<Undo>()) {
    take_back();
  } else if (action.is<Restart>()) {
    judgement_.reset();
    take_back();
    app.next = CloseDialog{};
  } else if (action.is<RetryDownload>()) {
    app.puzzle_download = Download::unasked;
  } else {
    return hint_.update(action, accepts_moves(app));
  }
  return true;
}

void PuzzleScreen::settle(App& app) {
  if (app.puzzle_download == Download::unasked) {
    app.puzzle_download = Download::asked;
    app.effects.load_puzzles = true;
  }
  if (!index_ && app.puzzle_download == Download::done) choose_puzzle(app);
  if (const std::optional<double> due_ms = next_wake_ms(app); due_ms && *due_ms <= app.now_ms) {
    run_.moves.play(*answer_column_);
    app.effects.moves.push_back({board(), true});
  }
}

std::optional<double> PuzzleScreen::next_wake_ms(const App& app) const {
  if (app.covered || !owes_answer() || !judgement_) return std::nullopt;
  return moved_ms_ + app.thinking_ms();
}

std::optional<Request> PuzzleScreen::wanted_request(const App& app) const {
  const PuzzlePhase now = phase(app);
  const bool not_listed = app.puzzle_download == Download::done || app.puzzle_download == Download::failed;
  if (now == PuzzlePhase::preparing && not_listed && !start().empty())
    return Request{.task = Task::solve, .record = start()};
  if (now == PuzzlePhase::judging && !judgement_) return Request{.task = Task::attempt, .record = attempt()};
  return hint_.wanted_request(board());
}

void PuzzleScreen::take_reply(App& app, const Request& request, const Reply& reply) {
  if (request.task == Task::solve) score_ = reply.score;
  if (hint_.take_reply(request, reply)) {
    run_.helped = true;
    app.note_help(request.record);
  }
  const std::optional<int> column = legal_column(request, reply);
  if (request.task != Task::attempt || !reply.judgement ||
      reply.judgement->index != request.record.size() - 1)
    return;
  if (!column && !request.record.is_over()) return;
  judgement_ = reply.judgement;
  answer_column_ = column;
  if (judgement_->verdict != Verdict::best) run_.helped = true;
}

PuzzlePhase PuzzleScreen::phase(const App& app) const {
  if (start().empty())
    return app.puzzle_download == Download::failed ? PuzzlePhase::unavailable : PuzzlePhase::preparing;
  if (start().is_over() || (score_ && score_->outcome() != Outcome::win)) return PuzzlePhase::not_a_win;
  if (!score_) return PuzzlePhase::preparing;
  if (own_count() == 0) return PuzzlePhase::solving;
  if (board().winner() == start().position().mover()) return PuzzlePhase::solved;
  if (!judgement_ || owes_answer()) return PuzzlePhase::judging;
  return judgement_->verdict == Verdict::best && !board().is_over() ? PuzzlePhase::solving
                                                                    : PuzzlePhase::refuted;
}

int PuzzleScreen::moves_left() const {
  return score_->winner_moves(run_.given_count) - ((own_count() + 1) / 2);
}

void PuzzleScreen::choose_puzzle(App& app) {
  if (start().empty()) {
    if (!app.library.is_complete) return;
    const int daily = puzzle_of_the_day(app);
    const int index = app.library.has_solved(app.puzzles[daily].record) ? next_puzzle(app, -1) : daily;
    run_ = app.new_game(app.puzzles[index].record, {});
  }
  index_ = index_of(app, start());
  if (index_) score_ = Score(Score::win_now(run_.given_count).value() + 1 - app.puzzles[*index_].win_in);
}

void PuzzleScreen::drop(App& app, int column) {
  if (!accepts_moves(app) || !app.check_room(board(), column)) return;
  run_.moves.play(column);
  moved_ms_ = app.now_ms;
  judgement_.reset();
  hint_ = {};
  app.effects.moves.push_back({board()});
  if (board().winner())
    app.library.save(key_of(attempt_prefix, id_text(app.ids.next())),
                     Attempt{start(), app.date, run_.helped});
}

// A refuted move, or else all of them.
void PuzzleScreen::take_back() {
  const bool refuted = judgement_ && judgement_->verdict != Verdict::best;
  run_.moves = MoveTree(board().prefix(refuted ? judgement_->index : run_.given_count));
  // The move before a refuted one was right, or play would not have gone on.
  judgement_ = own_count() > 0 ? std::optional(Judgement{.index = attempt().size() - 1}) : std::nullopt;
  hint_ = {};
}

PuzzleListDialog::PuzzleListDialog(App& app, const Screen& screen)
    : listed_(index_of(app, screen.place(app).setup.position).value_or(0)) {}

bool PuzzleListDialog::update(App& app, const Action& action) {
  const auto* list = action.as<ListPuzzle>();
  if (list != nullptr && list->index >= 0 && list->index < static_cast<int>(app.puzzles.size()))
    listed_ = list->index;
  return list != nullptr;
}

}  // namespace connect4
