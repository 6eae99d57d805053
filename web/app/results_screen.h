// The player's progress: the rating over time, streaks, who has been beaten, and the tally.
#pragma once

#include <connect4/app/own_games.h>
#include <connect4/app/paged_screen.h>

namespace connect4 {

struct ResultsScreen final : PagedScreen {
  static constexpr std::string_view mode = "results";
  ResultsScreen(App& /*app*/, const Place& place) : PagedScreen(place) {}

  // It follows the pages of the rating and of the totals. Games are reviewed only while it is open.
  static constexpr int accuracy_page = 2;
  bool shows_accuracy() const { return listed() == accuracy_page; }

  void settle(App& app) override { reviewer.settle(app); }
  std::optional<Request> wanted_request(const App& /*app*/) const override {
    return shows_accuracy() ? reviewer.wanted_request() : std::nullopt;
  }
  void take_reply(App& app, const Request& request, const Reply& reply) override {
    reviewer.take_reply(app, request, reply);
  }

  GameReviewer reviewer;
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
