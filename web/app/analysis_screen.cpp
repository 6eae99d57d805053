#include <connect4/app/analysis_screen.h>
#include <connect4/game/notation.h>
#include <connect4/game/notation_study.h>
#include <connect4/game/text.h>
#include <connect4/store/fields.h>

namespace connect4 {
namespace {

Game new_analysis(App& app, const Study& study, const Record& shown) {
  Game game = app.new_game({}, {});
  game.is_analysis = true;
  set_study(game, study, shown);
  return game;
}

Game analysis_for(App& app, const Place& place) {
  if (place.game) return *place.game;
  const Record& position = place.setup.position;
  const Parsed<Study> study = read_linked_study(position, place.lines, place.comments);
  if (!study) app.report_error({Message::opened_with_note, study.refusal()});
  return new_analysis(app, study ? *study : Study{.lines = {position}},
                      position.prefix(place.move.value_or(cell_count)));
}

bool link_lacks_comments(const Game& game) {
  return linked_comments(game).empty() && !study_of(game).comments.empty();
}

}  // namespace

Place analysis_place(const MoveTree& moves) {
  Place place{.mode = std::string(AnalysisScreen::mode),
              .setup = {moves.line()},
              .move = moves.at_end() ? std::nullopt : std::optional(moves.cursor())};
  // In a link, the position is the main line unless it is among the listed lines. Then the first of those is.
  for (const Record& line : moves.lines().subspan(moves.line() == moves.lines()[0] ? 1 : 0)) {
    if (!line.empty()) append_item(place.lines, ",", to_text(line));
  }
  return place;
}

Place analysis_place(App& app, const Study& study, const Record& shown) {
  return place_of(new_analysis(app, study, shown));
}

std::string linked_comments(const Game& game) {
  // Servers take a request line of 8 KB, and the path and the other fields need some of that.
  constexpr std::size_t link_limit_bytes = 7'000;
  std::size_t line_bytes = 0;
  for (const Record& line : game.moves.lines()) line_bytes += line.size() + 1;
  std::string list;
  for (const std::string_view item : game.comments.items()) {
    const Note note = to_note(item);
    if (!note.text.empty()) append_item(list, ",", to_text(note.move).append(":").append(note.text));
  }
  if (line_bytes + list.size() > link_limit_bytes) list.clear();
  return list;
}

AnalysisScreen::AnalysisScreen(App& app, const Place& place)
    : game_(analysis_for(app, place)),
      path_(moves().contains(place.setup.position) ? place.setup.position : moves().line()),
      scored_(board()),
      moved_ms_(app.now_ms),
      shows_threats_(place.threats),
      shows_scores_(place.scores) {}

Place AnalysisScreen::place(const App& /*app*/) const {
  Place place = place_of(game_);
  place.threats = shows_threats_;
  place.scores = shows_scores_;
  return place;
}

bool AnalysisScreen::update(App& app, const Action& action) {
  if (const auto* drop = action.as<Drop>()) {
    if (accepts_moves(app) && app.check_room(board(), drop->column)) play(app, drop->column, Mover::player);
  } else if (const auto* line = action.as<PlayBestLine>()) {
    playing_line_ = line->on;
    // After a pause, Back still leads to where the line was first begun.
    if (line->on && !best_line_start_) best_line_start_ = board();
  } else if (const auto* threats = action.as<ShowThreats>()) {
    shows_threats_ = threats->on;
  } else if (const auto* scores = action.as<ShowScores>()) {
    shows_scores_ = scores->on;
  } else if (action.is<Restart>()) {
    app.next = GoInstead{analysis_place(MoveTree(app.opening()))};
  } else if (action.is<Analyse>()) {
    app.next = CloseDialog{};
  } else if (action.is<Share>()) {
    if (link_lacks_comments(game_)) app.notice = Message::comments_not_linked;
    return false;
  } else if (action.is<Undo>() && has_just_deleted()) {
    app.next = UndoDelete{};
  } else {
    return step(app, action) || edit(app, action);
  }
  return true;
}

bool AnalysisScreen::step(App& app, const Action& action) {
  const auto* seek = action.as<Seek>();
  if (action.is<Redo>() || (seek != nullptr && seek->move_count == board().size() + 1)) {
    go_to(app, next_move().value_or(board()));
  } else if (seek != nullptr || action.is<Undo>()) {
    go_to(app, path_.prefix(seek != nullptr ? seek->move_count : board().size() - 1));
  } else if (const auto* show = action.as<ShowMove>()) {
    if (moves().contains(show->move)) go_to(app, show->move);
    path_ = moves().line();
  } else {
    return false;
  }
  return true;
}

// These come from a dialog, and another tab may have changed the tree while that was open. So none of them
// relies on its move still being there.
bool AnalysisScreen::edit(App& app, const Action& action) {
  if (action.is<MakeMainLine>()) {
    path_ = moves().line();
    game_.moves.make_main(path_);
    game_.mark_changed(app.date);
  } else if (const auto* doomed = action.as<DeleteMoves>()) {
    if (!doomed->first.empty() && board().starts_with(doomed->first)) {
      deleted_.push_back(delete_from(game_, doomed->first, app.date));
      deleted_at_revision_ = game_.revision;
      app.notice = Message::moves_deleted;
    }
  } else if (action.is<UndoDelete>()) {
    if (can_undo_delete()) {
      restore(game_, deleted_.back(), app.date);
      deleted_.pop_back();
      app.notice = Message::moves_restored;
    }
  } else if (const auto* comment = action.as<SetComment>()) {
    // The dialog stays open, with its draft, if the comment is refused.
    if (!comment->move.empty() && !write_comment(app, *comment)) return true;
  } else {
    return false;
  }
  playing_line_ = false;
  app.next = CloseDialog{};
  return true;
}

bool AnalysisScreen::write_comment(App& app, const SetComment& comment) {
  game_.moves.add_side_line(comment.move);
  const std::optional<Refusal> refusal = set_comment(game_, comment.move, comment.text, app.date);
  if (refusal) app.notice = Notice(Message::not_added, *refusal);
  return !refusal;
}

void AnalysisScreen::settle(App& app) {
  app.sync(game_);
  if (app.notice && app.notice->message == Message::link_copied && link_lacks_comments(game_))
    app.notice = Message::comments_not_linked;
  if (board() == scored_ && app.is_due(next_wake_ms(app))) {
    play(app, *best_column(), Mover::computer);
    app.sync(game_);
  }
  if (path_ == board() || !path_.starts_with(board()) || !moves().contains(path_)) path_ = moves().line();
  if (best_line_start_ && !board().starts_with(*best_line_start_)) best_line_start_.reset();
  verdicts_.follow(moves());
  if (board() == scored_) return;
  scored_ = board();
  scores_ = {};
  moved_ms_ = app.now_ms;
}

std::optional<double> AnalysisScreen::next_wake_ms(const App& app) const {
  constexpr double beat_ms = 750;
  if (!playing_line_ || app.covered || !app.surroundings.visible || !best_column()) return std::nullopt;
  return moved_ms_ + beat_ms;
}

std::optional<Request> AnalysisScreen::wanted_request(const App& /*app*/) const {
  const bool lacks_scores = !board().is_over() && !best_column();
  if (lacks_scores && (shows_scores_ || playing_line_))
    return Request{.task = Task::analyze, .record = board()};
  return shows_scores_ ? verdicts_.wanted_request() : std::nullopt;
}

void AnalysisScreen::take_reply(App& app, const Request& request, const Reply& reply) {
  if (request.task != Task::analyze) return verdicts_.take_reply(request, reply);
  for (int column = 0; column < column_count; ++column) {
    if (reply.scores[column] && request.record.can_play(column)) scores_[column] = reply.scores[column];
  }
  app.note_help(request.record);
}

bool AnalysisScreen::does_without(const Request& request) {
  if (request.task == Task::analyze) return false;
  verdicts_.give_up(request);
  return true;
}

std::optional<Record> AnalysisScreen::next_move() const {
  if (path_.size() > board().size()) return path_.prefix(board().size() + 1);
  const std::vector<Record> next = moves_after(moves(), board());
  return next.empty() ? std::nullopt : std::optional(next.front());
}

std::optional<Record> AnalysisScreen::way_back() const {
  if (best_line_start_ && best_line_start_ != board()) return best_line_start_;
  const std::optional<Record> start = side_line_start(moves());
  return start ? std::optional(start->prefix(start->size() - 1)) : std::nullopt;
}

std::optional<int> AnalysisScreen::best_column() const {
  std::optional<int> best;
  for (const int column : centre_out) {
    if (!board().can_play(column)) continue;
    if (!scores_[column]) return std::nullopt;
    if (!best || scores_[column] > scores_[*best]) best = column;
  }
  return best;
}

void AnalysisScreen::play(App& app, int column, Mover mover) {
  const bool by_computer = mover == Mover::computer;
  const auto refusal =
      play_in_study(game_, column, by_computer ? AtMainEnd::branch : AtMainEnd::extend, app.date);
  playing_line_ = by_computer && !refusal && !board().is_over();
  if (!by_computer) best_line_start_.reset();
  if (refusal) {
    app.notice = Notice(Message::not_added, *refusal);
  } else {
    app.effects.moves.push_back({board(), by_computer});
  }
}

void AnalysisScreen::go_to(App& app, const Record& move) {
  playing_line_ = false;
  if (best_line_start_ && move.size() <= best_line_start_->size()) best_line_start_.reset();
  if (move == board()) return;
  game_.moves.go_to(move);
  game_.seek(move.size(), app.date);
}

}  // namespace connect4
