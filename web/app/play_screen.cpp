#include <connect4/app/analysis_screen.h>
#include <connect4/app/play_screen.h>
#include <connect4/game/simple_players.h>

#include <algorithm>
#include <utility>

namespace connect4 {
namespace {

bool needs_engine(const Game& game) {
  return !game.seats.two_people() && !(game.strength() && is_simple(*game.strength()));
}

Game game_for(App& app, const Place& place) {
  if (place.game) return *place.game;
  const Setup& setup = place.setup;
  // The address of a game, opened in another tab, is that game.
  for (const Game* game : app.library.unfinished_games()) {
    if (!setup.position.empty() && game->record() == setup.position &&
        place_of(*game).setup.seats() == setup.seats())
      return *game;
  }
  Game game = app.begin_game(setup.position, setup.seats());
  game.origin = setup;
  return game;
}

}  // namespace

PlayScreen::PlayScreen(App& app, const Place& place) : game_(game_for(app, place)) {
  app.sync(game_);
  turn_ = {.cause = game_.has_own_moves() ? Change::resumed : Change::started, .began_ms = app.now_ms};
  const bool nobody_named = !place.game && !place.setup.opponent && game_.record().is_over();
  if (nobody_named) next_seats_ = app.settings.seats();
}

bool PlayScreen::update(App& app, const Action& action) {
  if (const auto* dropped = action.as<Drop>()) {
    drop(app, *dropped);
  } else if (action.is<Undo>()) {
    step(app, game_.undo_target(), Change::undone);
  } else if (action.is<Redo>()) {
    step(app, game_.redo_target(), Change::redone);
  } else if (action.is<SkipEnding>()) {
    app.motion.skip_ending(app.now_ms);
  } else if (action.is<Restart>()) {
    start_again(app, rematch_seats(app));
  } else if (const auto* challenge = action.as<Challenge>()) {
    start_again(app, {challenge->opponent, app.settings.side});
  } else if (action.is<Analyse>()) {
    // With the lines that were undone, or played in another tab.
    app.next = Go{analysis_place(game_.moves)};
  } else if (action.is<ChangePlayers>()) {
    change_players(app);
  } else {
    return turn_.hint.update(action, accepts_moves(app));
  }
  return true;
}

void PlayScreen::settle(App& app) {
  const auto run_clocks = [&] {
    const bool running = !app.covered && app.surroundings.visible && !board().is_over();
    clocks_.run(running ? std::optional(board().position().mover()) : std::nullopt, app.now_ms, game_);
  };
  // Once to charge the time up to now, and again below for whoever is to move by then.
  run_clocks();
  follow_other_tabs(app);
  fix_auto_strength(app);
  const std::optional<int> column = computer_column(app);
  if (column && turn_.began_ms + app.thinking_ms() <= app.now_ms) play(app, *column);
  run_clocks();
  app.sync(game_);
}

std::optional<double> PlayScreen::next_wake_ms(const App& app) const {
  std::optional<double> soonest;
  const auto consider = [&](std::optional<double> time_ms) {
    if (time_ms > app.now_ms) soonest = std::min(soonest.value_or(*time_ms), *time_ms);
  };
  if (computer_column(app)) consider(turn_.began_ms + app.thinking_ms());
  if (!app.surroundings.visible) return soonest;
  if (in_ending(app)) consider(app.motion.ending_over_ms());
  for (int column = 0; column < column_count; ++column) consider(pointer_barred_until_ms(column));
  if (app.settings.timers) consider(clocks_.next_tick_ms());
  return soonest;
}

std::optional<Request> PlayScreen::wanted_request(const App& app) const {
  if (computer_may_move(app) && needs_engine(game_) && !turn_.computer_column)
    return Request{.record = board(), .level = *game_.strength(), .seed = game_.seed};
  return turn_.hint.wanted_request(board());
}

void PlayScreen::take_reply(App& /*app*/, const Request& request, const Reply& reply) {
  if (request.task == Task::move) turn_.computer_column = legal_column(request, reply);
  if (turn_.hint.take_reply(request, reply)) game_.helped = true;
}

bool PlayScreen::needs_engine_soon() const { return needs_engine(game_); }

bool PlayScreen::is_idle(const App& app) const {
  return board().is_over() ? !in_ending(app) : !game_.has_own_moves();
}

double PlayScreen::pointer_barred_until_ms(int column) const {
  // A double click is slow but stays on its column; a second finger is elsewhere but quick.
  constexpr double same_column_ms = 400;
  constexpr double other_column_ms = 200;
  if (!turn_.after_pointer || !game_.seats.two_people()) return turn_.began_ms;
  return turn_.began_ms + (column == board().last_column() ? same_column_ms : other_column_ms);
}

const Game* PlayScreen::earlier_game(const App& app) const {
  // The computer may have made the first move from the link by itself.
  if (!game_.is_from_link() || game_.undo_target() || !game_.moves.at_end() || board().is_over())
    return nullptr;
  for (const Game* game : app.library.unfinished_games()) {
    const bool same_link = game->origin.position == game_.origin.position && game->seats == game_.seats;
    if (same_link && game->id != game_.id && game->undo_target()) return game;
  }
  return nullptr;
}

void PlayScreen::drop(App& app, const Drop& drop) {
  if (drop.by_pointer && app.now_ms < pointer_barred_until_ms(drop.column)) return;
  if (!accepts_moves(app) || !app.check_room(board(), drop.column)) return;
  play(app, drop.column);
  turn_.after_pointer = drop.by_pointer;
}

void PlayScreen::play(App& app, int column) {
  const bool by_computer = game_.computer_to_move();
  game_.play(column, app.date);
  turn_ = {.cause = Change::moved, .began_ms = app.now_ms};
  app.effects.moves.push_back({.record = board(), .by_computer = by_computer, .against_player = by_computer});
}

void PlayScreen::step(App& app, std::optional<int> move_count, Change cause) {
  if (!move_count) return;
  game_.seek(*move_count, app.date);
  game_.helped = true;
  turn_ = {.cause = cause, .began_ms = app.now_ms};
}

Seats PlayScreen::rematch_seats(const App& app) const {
  if (next_seats_) return *next_seats_;
  const bool alternates = !app.settings.side_chosen && board().is_over() && game_.has_own_moves();
  return {game_.seats.opponent(), alternates ? other(game_.seats.side()) : game_.seats.side()};
}

void PlayScreen::start_again(App& app, const Seats& seats) const {
  if (app.animates() && app.opening().empty()) app.motion.spill(app.now_ms);
  app.next = GoInstead{place_of(app.begin_game(app.opening(), seats))};
}

// A game under way goes on with the new players, and counts as helped. One that has ended keeps its players
// and its result, and the change applies to the next.
void PlayScreen::change_players(App& app) {
  next_seats_ = app.settings.seats();
  if (game_.ending || board().is_over()) return;
  const Seats seats = *std::exchange(next_seats_, std::nullopt);
  if (game_.seats == seats) return;
  game_.seats = seats;
  game_.origin = app.attributes.home();
  game_.helped = game_.helped || game_.has_own_moves();
  if (game_.revision > 0) game_.mark_changed(app.date);
  turn_ = {.cause = Change::resumed, .began_ms = app.now_ms};
}

void PlayScreen::fix_auto_strength(const App& app) {
  if (game_.seats.opponent().is_auto && !game_.auto_strength && app.library.is_complete)
    game_.auto_strength = auto_strength(app.library.progress().player());
}

void PlayScreen::follow_other_tabs(App& app) {
  const Record before = board();
  const Seats seats = game_.seats;
  app.sync(game_);
  if (board() == before && game_.seats == seats) return;
  const bool one_move = is_one_move_after(board(), before);
  turn_ = {
      .cause = one_move ? Change::moved : Change::resumed, .began_ms = app.now_ms, .from_elsewhere = true};
}

// A hidden tab would reply at once. So it leaves a move that was made in another tab to that tab, where the
// player is watching and the reply comes after its usual pause.
bool PlayScreen::computer_may_move(const App& app) const {
  return game_.computer_to_move() && game_.strength() && (app.surroundings.visible || !turn_.from_elsewhere);
}

std::optional<int> PlayScreen::computer_column(const App& app) const {
  if (app.covered || !computer_may_move(app)) return std::nullopt;
  return needs_engine(game_) ? turn_.computer_column
                             : simple_move(board().position(), *game_.strength(), game_.seed);
}

}  // namespace connect4
