// Everything the game knows.
#pragma once

#include <connect4/app/engine_link.h>
#include <connect4/app/events.h>
#include <connect4/app/screens.h>

#include <optional>
#include <string>
#include <vector>

namespace connect4 {

// What the browser's history is known to hold.
struct History {
  // Our entries before the present one.
  int depth = 0;
  std::string entry;
  std::optional<std::string> query;
  // We have asked to go back, and have not yet arrived.
  bool traversing = false;
};

struct Storage {
  bool is_kept = false;
  bool failure_told = false;
  // A file waits to be merged until the library is complete.
  std::optional<std::string> backup{};
};

// Somewhere to go.
struct Route {
  std::vector<Place> trail{};
  // Without one, the screen on show and its trail stay.
  std::optional<Place> place{};
  // Its name, or empty for none.
  std::string dialog{};

  bool empty() const { return !place && dialog.empty(); }
};

// What cannot be done until the later part of the code has come.
struct Waiting {
  Route route;
  std::vector<Event> events;
  // Until the player's next action, after which it might be given for another board.
  bool wants_hint = false;

  bool empty() const { return route.empty() && events.empty() && !wants_hint; }
  bool has_attribute() const;
};

struct State {
  bool started = false;
  // A native build is in one piece.
  bool has_later_code = true;
  Waiting waiting;
  App app;
  AnyScreen any_screen;
  std::optional<AnyDialog> any_dialog;
  // The screens that Back and Close return to, the nearest last.
  std::vector<Place> trail;
  // Counts the screens that have been opened.
  int screen_number = 0;

  EngineLink engine;
  History history;
  Storage storage;

  Screen& screen();
  const Screen& screen() const;
  // Null if none is open.
  Dialog* dialog();
  std::string_view dialog_name() const;
};

}  // namespace connect4
