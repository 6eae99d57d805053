// My games: every game and analysis, newest first, and the way to save them all to a file.
#pragma once

#include <connect4/app/paged_screen.h>

#include <optional>
#include <string>
#include <vector>

namespace connect4 {

struct DeleteGame {
  std::string id;
};
struct SaveBackup {};
struct ChooseBackup {};

class GamesScreen final : public PagedScreen {
 public:
  static constexpr std::string_view mode = "games";

  GamesScreen(App& /*app*/, const Place& place) : PagedScreen(place) {}

  bool update(App& app, const Action& action) override;
  void settle(App& app) override;
  const Place* shared_item() const override { return shared_ ? &*shared_ : nullptr; }

  bool can_undo() const { return !deleted_.empty(); }

 private:
  // The latest last.
  std::vector<Game> deleted_;
  std::optional<Place> shared_;
  bool wants_backup_ = false;
};

Place games_place();

}  // namespace connect4
