#include <connect4/app/games_screen.h>
#include <connect4/store/backup.h>

#include <algorithm>

namespace connect4 {

Place games_place() { return {.mode = std::string(GamesScreen::mode)}; }

GamesScreen::GamesScreen(App& /*app*/, const Place& place) : listed_(place.listed) {}

Place GamesScreen::place(const App& /*app*/) const {
  Place place = games_place();
  place.listed = listed_;
  return place;
}

bool GamesScreen::update(App& app, const Action& action) {
  if (const auto* list = action.as<ListFrom>()) {
    listed_ = std::max(list->index, 0);
  } else if (const auto* doomed = action.as<DeleteGame>()) {
    if (const Game* game = app.library.find<Game>(game_prefix, doomed->id)) {
      deleted_.push_back(*game);
      app.library.remove(deleted_.back());
      app.notice = Message::games_deleted;
    }
  } else if (action.is<Undo>()) {
    if (can_undo()) {
      app.library.restore(deleted_.back());
      deleted_.pop_back();
      app.notice = Message::games_restored;
    }
  } else if (action.is<SaveBackup>()) {
    wants_backup_ = true;
  } else if (action.is<ChooseBackup>()) {
    app.effects.choose_file = true;
  } else {
    return false;
  }
  return true;
}

void GamesScreen::settle(App& app) {
  if (!wants_backup_ || !app.library.is_complete) return;
  wants_backup_ = false;
  app.effects.download = to_backup(app.library);
}

}  // namespace connect4
