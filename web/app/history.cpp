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

int depth_of(const State& state) { return static_cast<int>(state.trail.size()) + (state.any_dialog ? 1 : 0); }

}  // namespace

std::string history_entry(const State& state) {
  std::string entry(state.any_dialog ? state.dialog_name() : no_dialog);
  for (const Place& place : state.trail) entry.append("\n").append(to_line(place));
  return entry.append("\n").append(to_line(state.screen().place(state.app)));
}

bool restore_entry(State& state, std::string_view entry) {
  const std::vector<std::string_view> lines = split(entry, "\n");
  if (lines.size() < 2) return false;
  // If it differs by a dialog alone, the screen carries on undisturbed.
  if (!state.started || lines.size() - 2 != state.trail.size()) {
    state.trail.clear();
    for (std::size_t index = 1; index + 1 < lines.size(); ++index)
      state.trail.push_back(parse_line(lines[index]));
    show(state, parse_line(lines.back()));
  }
  show_dialog(state, lines.front());
  state.history.depth = depth_of(state);
  return true;
}

void arrive(State& state, std::string_view entry) {
  History& history = state.history;
  history.entry.clear();
  history.query.reset();
  // When it was we who went back, the state is there already, and may have gone on since.
  if (std::exchange(history.traversing, false)) return;
  state.app.notice.reset();
  restore_entry(state, entry);
}

void sync_history(State& state) {
  App& app = state.app;
  History& history = state.history;
  if (!app.attributes.page || history.traversing) return;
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
  // An address with a mistake in it stays for the moment, to be mended.
  const bool is_mistaken = history.entry.empty() && app.notice;
  history.entry = std::move(entry);
  history.query = is_mistaken ? std::nullopt : std::optional(std::move(query));
  app.effects.history = HistoryStep{distance, history.entry, history.query};
}

}  // namespace connect4
