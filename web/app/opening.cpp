#include <connect4/app/navigation.h>
#include <connect4/app/opening.h>
#include <connect4/app/play.h>
#include <connect4/app/storage.h>
#include <connect4/game/notation.h>
#include <connect4/game/text.h>

#include <utility>

namespace connect4 {
namespace {

template <typename Value>
std::string field(std::span<const std::string_view> names, const std::optional<Value>& value) {
  return "/" + std::string(value ? name_of(names, *value) : "");
}

std::string players_origin(const Attributes& attributes) {
  return field(opponent_names, attributes.opponent) + field(side_names, attributes.side);
}

std::string game_origin(const Attributes& attributes) {
  return to_text(attributes.position) + players_origin(attributes);
}

bool suits(const SavedGame& saved, const Attributes& attributes) {
  const Game& game = saved.game;
  return saved.slot.origin == game_origin(attributes) ||
         (attributes.opponent.value_or(game.opponent) == game.opponent &&
          attributes.side.value_or(game.side) == game.side);
}

Slot slot_for(const std::vector<SavedGame>& games, const Attributes& attributes) {
  Slot slot{.guest = !attributes.position.empty(), .origin = game_origin(attributes)};
  if (slot.guest) return slot;
  if (const SavedGame* own = find_game(games, slot)) {
    slot.guest = own->game.in_progress() && !suits(*own, attributes);
    return slot;
  }
  // Someone who came by a link and then began a game of their own expects to find it at the front door.
  const bool stayed = !games.empty() && games.back().game.in_progress() && games.back().game.given_count == 0;
  return stayed && attributes.page && suits(games.back(), attributes) ? games.back().slot : slot;
}

void open_mode(State& state) {
  go_home(state);
  if (state.attributes.mode == Mode::analysis) open_analysis(state, Timeline(state.attributes.position));
  if (state.attributes.mode == Mode::puzzle) open_puzzles(state);
}

void open_game(State& state, bool resume, bool welcome) {
  const Attributes& attributes = state.attributes;
  state.storage.slot = slot_for(state.storage.games, attributes);
  state.match.reset();
  const SavedGame* saved = find_game(state.storage.games, state.storage.slot);
  // Without the welcome dialog a visit begins ready for a move, so only a reload brings back a finished game.
  const bool stale =
      saved != nullptr && saved->game.record().is_over() && !welcome && !state.surroundings.returning;
  if (resume && saved != nullptr && !stale && suits(*saved, attributes)) {
    resume_match(state, *saved);
  } else if (!welcome && attributes.mode == Mode::play) {
    // A bare position is an invitation to move, not to watch the computer change it.
    const bool bare = !attributes.position.empty() && !attributes.opponent && !attributes.side;
    start_match(state, {.timeline = Timeline(attributes.position),
                        .opponent = state.settings.opponent(),
                        .side = bare ? attributes.position.position().mover() : state.settings.side});
  }
  open_mode(state);
  mark_synced(state);
}

// The game goes on, but a win against a mixture of opponents is no plain win.
void change_players(State& state, Match& match) {
  match.game.opponent = state.settings.opponent();
  match.game.side = state.settings.side;
  match.game.helped = match.game.helped || match.game.in_progress();
  match.turn = {.cause = Change::resumed, .began_ms = state.now_ms};
}

}  // namespace

std::string settings_origin(const Attributes& attributes) {
  return players_origin(attributes) + field(theme_names, attributes.theme) +
         field(switch_names, attributes.sound);
}

void apply_to_settings(State& state, const Attributes& before) {
  const Attributes& now = state.attributes;
  const Settings defaults;
  Settings& settings = state.settings;
  if (now.opponent != before.opponent) settings.set_opponent(now.opponent.value_or(defaults.opponent()));
  if (now.side != before.side) settings.side = now.side.value_or(defaults.side);
  if (now.theme != before.theme) settings.theme = now.theme.value_or(defaults.theme);
  if (now.sound != before.sound) settings.sound = now.sound.value_or(defaults.sound);
}

void open_visit(State& state) {
  const bool from_link = state.attributes.page && !state.attributes.position.empty();
  open_game(state, !from_link || state.surroundings.returning, state.attributes.welcome);
}

void reconfigure(State& state, const Attributes& attributes) {
  const Attributes before = std::exchange(state.attributes, attributes);
  if (!state.started) return;
  apply_to_settings(state, before);
  if (attributes.storage_key != before.storage_key) state.storage.reopening = true;

  if (attributes.seed != before.seed && attributes.seed && state.match) state.match->seed = *attributes.seed;
  if (players_origin(attributes) != players_origin(before)) {
    state.storage.slot.origin = game_origin(attributes);
    if (state.match) change_players(state, *state.match);
  }
  const bool untouched =
      !state.match || state.match->game.timeline.line().size() == state.match->game.given_count;
  if (attributes.position != before.position) {
    // Whoever is past the welcome dialog stays past it.
    open_game(state, attributes.position.empty() && !attributes.storage_key.empty(),
              state.screen == Screen::welcome);
  } else if (attributes.mode != before.mode) {
    if (attributes.mode == Mode::play && !state.match) {
      open_game(state, true, attributes.welcome);
    } else if (attributes.mode == Mode::analysis) {
      analyse_what_is_shown(state);
    } else {
      open_mode(state);
    }
  } else if (attributes.welcome != before.welcome && attributes.mode == Mode::play && untouched) {
    open_game(state, false, attributes.welcome);
  }
}

}  // namespace connect4
