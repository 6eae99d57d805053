#include <connect4/app/games_screen.h>
#include <connect4/store/backup.h>

namespace connect4 {

Place games_place() { return {.mode = std::string(GamesScreen::mode)}; }

bool GamesScreen::update(App& app, const Action& action) {
  if (const auto* doomed = action.as<DeleteGame>()) {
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
    if (const auto* share = action.as<Share>()) shared_ = share->place;
    return PagedScreen::update(app, action);
  }
  return true;
}

void GamesScreen::settle(App& app) {
  if (!wants_backup_ || !app.library.is_complete) return;
  wants_backup_ = false;
  app.effects.download = to_backup(app.library);
}

}  // namespace connect4
