#include <connect4/app/front_door.h>
#include <connect4/app/history.h>
#include <connect4/app/later_code.h>
#include <connect4/app/navigation.h>
#include <connect4/app/waiting.h>

#include <algorithm>
#include <utility>

namespace connect4 {
namespace {

template <typename... Screens>
bool is_later_mode(std::string_view mode, const std::variant<Screens...>& /*list*/) {
  return ((is_later<Screens> && mode == Screens::mode) || ...);
}

// The trail counts too, so that Back and Close never wait.
bool has_later_screen(const State& state, const Place& place, const std::vector<Place>& trail) {
  const auto is_later_place = [&](const Place& each) { return is_later_mode(each.mode, state.any_screen); };
  return is_later_place(place) || std::ranges::any_of(trail, is_later_place);
}

void say_loading(App& app) {
  if (!app.notice) app.notice = Message::later_loading;
}

}  // namespace

bool wait_for_screen(State& state, const Place& place, const std::vector<Place>& trail) {
  if (state.has_later_code || !has_later_screen(state, place, trail)) return false;
  state.waiting.route = Route{.trail = trail, .place = place};
  say_loading(state.app);
  return true;
}

bool wait_for_dialog(State& state, std::string_view name) {
  if (state.has_later_code || name.empty()) return false;
  state.waiting.route.dialog = name;
  say_loading(state.app);
  return true;
}

bool wait_for_handler(State& state, const Event& event) {
  if (state.has_later_code) return false;
  if (const auto* action = std::get_if<Action>(&event)) {
    state.waiting.wants_hint = action->is<AskHint>();
    return state.waiting.wants_hint;
  }
  bool waits = false;
  if (const auto* query = std::get_if<event::Query>(&event)) waits = needs_later_reader(query->moves);
  if (const auto* attribute = std::get_if<event::SetAttribute>(&event)) {
    // Attributes keep their order.
    waits = state.waiting.has_attribute() ||
            (is_position_name(attribute->name) && needs_later_reader(attribute->value.value_or("")));
  }
  if (waits) state.waiting.events.push_back(event);
  return waits;
}

bool starts_later(const State& state, std::string_view entry) {
  const Route route = parse_route(entry);
  const std::vector<const Game*> latest = state.app.library.games(0, 1);
  const auto is_online = [](const Game* game) { return game != nullptr && game->seats.is_online(); };
  const bool may_resume_online =
      is_online(game_to_resume(state.app)) || std::ranges::any_of(latest, is_online);
  return state.waiting.has_attribute() || !route.dialog.empty() || may_resume_online ||
         has_later_screen(state, route.place.value_or(state.app.attributes.place), route.trail);
}

std::vector<Event> end_waiting(State& state) {
  App& app = state.app;
  state.has_later_code = true;
  if (app.notice && app.notice->message == Message::later_loading) app.notice.reset();
  Waiting waiting = std::exchange(state.waiting, {});
  if (!waiting.route.empty()) follow(state, std::move(waiting.route));
  if (waiting.wants_hint) app.next = AskHint{};
  return std::move(waiting.events);
}

void give_up_waiting(State& state) {
  App& app = state.app;
  const Waiting waiting = std::exchange(state.waiting, {});
  if (waiting.empty()) return;
  const Notice failure(Message::later_failed);
  app.report_error(failure);
  for (const Event& event : waiting.events) {
    if (const auto* query = std::get_if<event::Query>(&event))
      app.effects.answers.push_back({query->token, {}, failure});
  }
}

}  // namespace connect4
