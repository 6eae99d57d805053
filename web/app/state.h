// Everything the game knows.
#pragma once

#include <connect4/app/engine_link.h>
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
  std::optional<std::string> backup;
};

struct State {
  bool started = false;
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
