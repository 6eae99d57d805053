// The ladder's opponents, to choose one from.
#pragma once

#include <connect4/app/paged_screen.h>

namespace connect4 {

struct LadderScreen final : PagedScreen {
  static constexpr std::string_view mode = "opponents";
  LadderScreen(App& /*app*/, const Place& place) : PagedScreen(place) {}

  bool update(App& app, const Action& action) override {
    const auto* challenge = action.as<Challenge>();
    if (challenge == nullptr) return PagedScreen::update(app, action);
    app.next = Go{place_of(app.begin_game({}, {challenge->opponent, app.settings.side}))};
    return true;
  }
};

}  // namespace connect4
