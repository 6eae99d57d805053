#include <connect4/app/analysis_screen.h>

namespace connect4 {
namespace {

Game analysis_for(App& app, const Place& place) {
  if (place.game) return *place.game;
  Game game = app.new_game({}, {});
  game.is_analysis = true;
  game.moves = MoveTree(place.setup.position);
  game.moves.seek(place.move.value_or(cell_count));
  return game;
}

}  // namespace

Place analysis_place(const MoveTree& moves) {
  return {.mode = std::string(AnalysisScreen::mode),
          .setup = {moves.line()},
          .move = moves.at_end() ? std::nullopt : std::optional(moves.cursor())};
}

AnalysisScreen::AnalysisScreen(App& app, const Place& place)
    : game_(analysis_for(app, place)),
      scored_(board()),
      moved_ms_(app.now_ms),
      shows_threats_(place.threats) {}

Place AnalysisScreen::place(const App& /*app*/) const {
  Place place = place_of(game_);
  place.threats = shows_threats_;
  return place;
}

bool AnalysisScreen::update(App& app, const Action& action) {
  if (const auto* drop = action.as<Drop>()) {
    if (accepts_moves(app) && app.check_room(board(), drop->column)) play(app, drop->column, false);
  } else if (const auto* target = action.as<Seek>()) {
    seek(app, target->move_count);
  } else if (action.is<Undo>() || action.is<Redo>()) {
    seek(app, moves().cursor() + (action.is<Undo>() ? -1 : 1));
  } else if (const auto* line = action.as<PlayBestLine>()) {
    playing_line_ = line->on;
  } else if (const auto* threats = action.as<ShowThreats>()) {
    shows_threats_ = threats->on;
  } else if (action.is<Restart>()) {
    app.next = GoInstead{analysis_place(MoveTree(app.opening()))};
  } else if (action.is<Analyse>()) {
    app.next = CloseDialog{};
  } else {
    return false;
  }
  return true;
}

void AnalysisScreen::settle(App& app) {
  app.sync(game_);
  const std::optional<double> due_ms = next_wake_ms(app);
  if (board() == scored_ && due_ms && *due_ms <= app.now_ms) {
    play(app, *best_column(), true);
    app.sync(game_);
  }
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
  if (board().is_over() || best_column()) return std::nullopt;
  return Request{.task = Task::analyze, .record = board()};
}

void AnalysisScreen::take_reply(App& app, const Request& request, const Reply& reply) {
  for (int column = 0; column < column_count; ++column) {
    if (reply.scores[column] && request.record.can_play(column)) scores_[column] = reply.scores[column];
  }
  app.note_help(request.record);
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

void AnalysisScreen::play(App& app, int column, bool by_computer) {
  game_.play(column, app.date);
  playing_line_ = by_computer && !board().is_over();
  app.effects.moves.push_back({board(), by_computer});
}

void AnalysisScreen::seek(App& app, int move_count) {
  playing_line_ = false;
  if (moves().line().prefix(move_count) != board()) game_.seek(move_count, app.date);
}

PlayOnDialog::PlayOnDialog(App& app, const Screen& screen) : position_(screen.board()), draft_(app.settings) {
  // Whoever plays on from a position most likely wants the next move.
  draft_.side = position_.position().mover();
}

bool PlayOnDialog::update(App& app, const Action& action) {
  if (const auto* choice = action.as<Choose>()) {
    draft_.apply(*choice);
  } else if (action.is<Confirm>()) {
    if (draft_.timers != app.settings.timers)
      save_choice(app.library, app.attributes, switch_to(Setting::timers, draft_.timers), app.date);
    Game game = app.new_game(position_, draft_.seats());
    game.helped = true;
    app.next = Go{place_of(game)};
  } else {
    return false;
  }
  return true;
}

}  // namespace connect4
