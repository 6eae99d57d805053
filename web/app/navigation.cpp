#include <connect4/app/front_door.h>
#include <connect4/app/later_code.h>
#include <connect4/app/navigation.h>
#include <connect4/app/waiting.h>

#include <utility>

namespace connect4 {
namespace {

// Well inside the 50 entries that a browser keeps.
constexpr std::size_t trail_limit = 20;

template <typename... Screens>
void open_screen(std::variant<Screens...>& screen, App& app, const Place& place) {
  ((place.mode == Screens::mode ? run_code_of<Screens>([&] { screen.template emplace<Screens>(app, place); })
                                : void()),
   ...);
}

template <typename... Dialogs>
void open_dialog(std::optional<std::variant<Dialogs...>>& dialog, std::string_view name, App& app,
                 const Screen& screen) {
  ((name == Dialogs::name ? void(dialog.emplace(std::in_place_type<Dialogs>, app, screen)) : void()), ...);
}

// Stops the screen's clock and saves its document.
void put_away(State& state) {
  state.app.covered = true;
  if (state.started) state.screen().settle(state.app);
}

void go(State& state, const Place& place) {
  put_away(state);
  Place here = state.screen().place(state.app);
  // Choosing "Puzzles" or "My games" on that very screen adds nothing for Back to return to.
  const bool again = place.mode == here.mode && place == Place{.mode = place.mode};
  std::vector<Place> trail = state.trail;
  if (!again && trail.size() < trail_limit) trail.push_back(std::move(here));
  show(state, place, std::move(trail));
}

void close_screen(State& state) {
  if (state.trail.empty()) return show(state, home_place(state.app, {.resumes = true, .welcomes = true}));
  Place place = std::move(state.trail.back());
  state.trail.pop_back();
  show(state, std::move(place));
}

}  // namespace

void show(State& state, Place place) { show(state, std::move(place), state.trail); }

void show(State& state, Place place, std::vector<Place> trail) {
  put_away(state);
  state.app.settings = settings_in_force(state.app.library, state.app.attributes);
  // Back may lead to a game that has been deleted since.
  if (place.game && state.app.library.find<Deletion>(game_prefix, place.game->id) != nullptr)
    place = home_place(state.app, {.resumes = true, .welcomes = true});
  if (wait_for_screen(state, place, trail)) return;
  state.waiting.route = {};
  state.trail = std::move(trail);
  state.any_dialog.reset();
  open_screen(state.any_screen, state.app, place);
  ++state.screen_number;
}

void show_dialog(State& state, std::string_view name) {
  if (wait_for_dialog(state, name)) return;
  state.any_dialog.reset();
  if (!name.empty()) run_later_code([&] { open_dialog(state.any_dialog, name, state.app, state.screen()); });
}

void follow(State& state, Route route) {
  state.waiting.route = {};
  if (route.place) show(state, std::move(*route.place), std::move(route.trail));
  show_dialog(state, route.dialog);
}

bool return_to(State& state, std::string_view mode) {
  for (std::size_t depth = state.trail.size(); depth > 0; --depth) {
    if (state.trail[depth - 1].mode != mode) continue;
    state.trail.resize(depth);
    close_screen(state);
    return true;
  }
  return false;
}

bool navigate(State& state, const Action& action) {
  if (const auto* over = action.as<Go>()) {
    go(state, over->place);
  } else if (const auto* instead = action.as<GoInstead>()) {
    show(state, instead->place);
  } else if (action.is<GoToWelcome>()) {
    if (!return_to(state, welcome_mode)) go(state, {.mode = std::string(welcome_mode)});
  } else if (action.is<CloseScreen>()) {
    close_screen(state);
  } else if (const auto* open = action.as<OpenDialog>()) {
    show_dialog(state, open->name);
  } else if (action.is<CloseDialog>()) {
    show_dialog(state, "");
  } else {
    return false;
  }
  return true;
}

}  // namespace connect4
