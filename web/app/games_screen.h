// My games: every game and analysis, newest first, and the way to save them all to a file.
#pragma once

#include <connect4/app/screen.h>

#include <string>
#include <vector>

namespace connect4 {

struct ListFrom {
  int index = 0;
};
struct DeleteGame {
  std::string id;
};
struct SaveBackup {};
struct ChooseBackup {};

class GamesScreen final : public Screen {
 public:
  static constexpr std::string_view mode = "games";

  GamesScreen(App& app, const Place& place);

  Place place(const App& app) const override;
  bool shows_address() const override { return false; }
  bool update(App& app, const Action& action) override;
  void settle(App& app) override;
  const Record& board() const override { return board_; }

  // A game on the page that is open. How many a page holds is for the layout to say.
  int listed() const { return listed_; }
  bool can_undo() const { return !deleted_.empty(); }

 private:
  Record board_;
  int listed_ = 0;
  // The latest last.
  std::vector<Game> deleted_;
  bool wants_backup_ = false;
};

Place games_place();

}  // namespace connect4
