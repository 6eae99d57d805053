#include <connect4/app/front_door.h>
#include <connect4/app/navigation.h>

namespace connect4 {
namespace {

const Game* last_document(const App& app) {
  constexpr std::size_t recent_count = 100;
  const Place& asked = app.attributes.place;
  for (const Game* game : app.library.games(0, recent_count)) {
    const std::string_view mode = game->is_analysis ? AnalysisScreen::mode : play_mode;
    if (game->origin == asked.setup && mode == asked.mode) return game;
  }
  return nullptr;
}

void start_over(State& state, const Place& place) { show(state, place, {}); }

}  // namespace

const Game* game_to_resume(const App& app) {
  const Setup home = app.attributes.home();
  const Game* from_link = nullptr;
  for (const Game* game : app.library.unfinished_games()) {
    // The player may have chosen other players under these very attributes.
    if (game->origin != home && !home.allows(game->seats)) continue;
    if (game->origin.position == home.position) return game;
    if (from_link == nullptr) from_link = game;
  }
  return app.attributes.page && app.attributes.shows_welcome() ? from_link : nullptr;
}

Place home_place(App& app, Arrival arrival) {
  if (const Game* game = arrival.resumes ? game_to_resume(app) : nullptr) return place_of(*game);
  if (arrival.welcomes) return {.mode = std::string(welcome_mode)};
  const Setup home = app.attributes.home();
  if (home != Setup{}) return {.setup = home};
  return place_of(app.new_game({}, app.settings.seats()));
}

Place first_place(App& app, bool returning) {
  const Attributes& attributes = app.attributes;
  if (const Game* game = returning ? last_document(app) : nullptr) return place_of(*game);
  if (attributes.is_link() || attributes.place.mode != play_mode) return attributes.place;
  return home_place(app, {.resumes = true, .welcomes = attributes.shows_welcome()});
}

void follow_attributes(State& state, const Attributes& before) {
  App& app = state.app;
  const Attributes& now = app.attributes;
  const Place& place = now.place;
  const bool in_play = place.mode == play_mode;
  yield_to_attributes(app.library, before, now);
  app.settings = settings_in_force(app.library, now);

  if (place.setup.position != before.place.setup.position) {
    // Whoever is past the welcome dialog stays past it.
    const Arrival arrival{.resumes = place.setup.position.empty() && state.storage.is_kept,
                          .welcomes = state.screen().place(app).mode == welcome_mode};
    start_over(state, in_play && !now.is_link() ? home_place(app, arrival) : place);
  } else if (place.setup != before.place.setup) {
    app.next = ChangePlayers{};
  } else if (place.mode != before.place.mode) {
    if (!in_play) {
      app.next = place.mode == AnalysisScreen::mode ? Action(Analyse{}) : Go{place};
    } else if (!return_to(state, play_mode)) {
      start_over(state, home_place(app, {.resumes = true, .welcomes = now.shows_welcome()}));
    }
  } else if (place != before.place) {
    if (!in_play) show(state, place);
  } else if (now.shows_welcome() != before.shows_welcome() && in_play && state.screen().is_idle(app)) {
    start_over(state, home_place(app, {.welcomes = now.shows_welcome()}));
  }
}

}  // namespace connect4
