// The player's progress: the rating over time, streaks, who has been beaten, and the tally.
#pragma once

#include <connect4/app/paged_screen.h>

namespace connect4 {

struct ResultsScreen final : PagedScreen {
  static constexpr std::string_view mode = "results";
  ResultsScreen(App& /*app*/, const Place& place) : PagedScreen(place) {}
};

// Asks before the results are reset.
struct ResetDialog final : Dialog {
  static constexpr std::string_view name = "reset";
  ResetDialog(App& /*app*/, const Screen& /*screen*/) {}

  bool update(App& app, const Action& action) override {
    if (!action.is<Confirm>()) return false;
    app.library.reset_results(app.date);
    app.next = CloseDialog{};
    return true;
  }
};

}  // namespace connect4
