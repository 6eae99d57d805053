#include <connect4/app/history.h>
#include <connect4/app/navigation.h>
#include <connect4/game/text.h>

#include <algorithm>
#include <utility>

namespace connect4 {
namespace {

constexpr std::string_view no_dialog = "-";

// "QUERY", or "QUERY ID RECORD" for a place with a document.
std::string to_line(const Place& place) {
  std::string line = to_query(place);
  if (place.game) line.append(" ").append(place.game->id).append(" ").append(to_text(*place.game));
  return line;
}

Place parse_line(std::string_view line) {
  const std::vector<std::string_view> words = split(line, " ");
  Place place = parse_query(words.empty() ? "" : words[0]);
  if (words.size() < 3) return place;
  const std::optional<Fact> fact =
      parse_fact(key_of(game_prefix, words[1]), line.substr(words[2].data() - line.data()));
  if (const Game* game = fact ? std::get_if<Game>(&*fact) : nullptr) place.game = *game;
  return place;
}

std::string to_lines(std::string_view dialog, const std::vector<Place>& trail,
                     const std::optional<Place>& place) {
  std::string text(dialog.empty() ? no_dialog : dialog);
  for (const Place& each : trail) text.append("\n").append(to_line(each));
  return place ? text.append("\n").append(to_line(*place)) : text;
}

int depth_of(const std::vector<Place>& trail, std::string_view dialog) {
  return static_cast<int>(trail.size()) + (dialog.empty() ? 0 : 1);
}

int depth_of(const State& state) { return depth_of(state.trail, state.dialog_name()); }

}  // namespace

std::string to_text(const Route& route) { return to_lines(route.dialog, route.trail, route.place); }

Route parse_route(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, "\n");
  Route route;
  if (!lines.empty() && lines.front() != no_dialog) route.dialog = lines.front();
  if (lines.size() >= 2) route.place = parse_line(lines.back());
  for (std::size_t index = 1; index + 1 < lines.size(); ++index)
    route.trail.push_back(parse_line(lines[index]));
  return route;
}

std::string history_entry(const State& state) {
  return to_lines(state.dialog_name(), state.trail, state.screen().place(state.app));
}

bool restore_entry(State& state, std::string_view entry) {
  Route route = parse_route(entry);
  if (!route.place) return false;
  const int depth = depth_of(route.trail, route.dialog);
  // An entry with a trail as long as ours is of this same screen, with or without a dialog. The screen then
  // carries on undisturbed.
  if (state.started && route.trail.size() == state.trail.size()) route.place.reset();
  follow(state, std::move(route));
  state.history.depth = state.waiting.route.empty() ? depth_of(state) : depth;
  return true;
}

void arrive(State& state, std::string_view entry) {
  History& history = state.history;
  history.entry.clear();
  history.query.reset();
  // If `sync_history` asked to go back, the state is ahead of this entry, which is only to be rewritten.
  if (std::exchange(history.traversing, false)) return;
  state.app.notice.reset();
  restore_entry(state, entry);
}

void arrive_by_invitation(State& state, const std::string& invitation) {
  ++state.history.depth;
  state.history.entry.clear();
  const Place place{.mode = std::string(online_mode), .invitation = invitation};
  state.app.next = state.screen().place(state.app).mode == online_mode ? Action(GoInstead{place}) : Go{place};
}

void sync_history(State& state) {
  App& app = state.app;
  History& history = state.history;
  // While a route waits, the browser may be at its entry already.
  if (!app.attributes.page || history.traversing || !state.waiting.route.empty()) return;
  const int distance = std::min(depth_of(state) - history.depth, 1);
  history.depth += distance;
  if (distance < 0) {
    history.traversing = true;
    app.effects.history = HistoryStep{distance};
    return;
  }

  const Screen& screen = state.screen();
  std::string entry = history_entry(state);
  std::string query = screen.shows_address() ? to_query(screen.place(app)) : home_query(app.attributes);
  if (distance == 0 && entry == history.entry && (query == history.query || !history.query)) return;
  // A notice at the first entry is about a mistake in the address. That address stays in the bar for now, so
  // that the visitor can mend it.
  const bool is_mistaken = history.entry.empty() && app.notice;
  history.entry = std::move(entry);
  history.query = is_mistaken ? std::nullopt : std::optional(std::move(query));
  app.effects.history = HistoryStep{distance, history.entry, history.query};
}

}  // namespace connect4
