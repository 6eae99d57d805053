#include <connect4/app/analysis_screen.h>
#include <connect4/app/app.h>
#include <connect4/game/notation.h>
#include <connect4/store/fields.h>

#include <algorithm>
#include <utility>

namespace connect4 {

Game App::new_game(const Record& given, const Seats& seats) {
  return {.id = id_text(ids.next()),
          .began = date,
          .changed = date,
          .origin = attributes.home(),
          .seats = seats.is_online() ? Seats() : seats,
          .moves = MoveTree(given),
          .given_count = given.size(),
          .seed = attributes.seed.value_or(random.next() >> 32)};
}

Game App::begin_game(const Record& given, const Seats& seats) {
  // A game that is left with fewer discs than this was not left to escape a loss.
  constexpr int least_move_count = 4;
  Game next_game = new_game(given, seats);
  if (!next_game.is_rated()) return next_game;
  for (const Game* game : library.unfinished_games()) {
    if (!game->is_rated() || game->ending || game->left != 0 || game->record().size() < least_move_count)
      continue;
    Game left = *game;
    left.left = date;
    library.save(left);
  }
  return next_game;
}

Record App::opening() const {
  const Record position = attributes.home().position;
  return position.is_over() ? Record() : position;
}

void App::sync(Game& game) {
  if (game.revision > 0) library.save(game);
  if (const Game* stored = library.find<Game>(game_prefix, game.id)) game = *stored;
}

const Game* App::game_to_continue() const {
  const std::vector<const Game*> games = library.unfinished_games();
  // A link that someone has looked at does not push their own game aside.
  const Record home = attributes.home().position;
  const auto own =
      std::ranges::find_if(games, [&](const Game* game) { return game->origin.position == home; });
  if (own != games.end()) return *own;
  return games.empty() ? nullptr : games.front();
}

void App::note_help(const Record& record) {
  for (const Game* game : library.unfinished_games()) {
    if (game->seats.is_online()) continue;
    if (game->helped || record.size() > game->record().size() + 1 || !record.starts_with(game->record()))
      continue;
    Game helped = *game;
    helped.helped = true;
    library.save(helped);
  }
}

void App::report_error(Notice error) {
  effects.errors.push_back(error);
  notice = std::move(error);
}

bool App::check_room(const Record& record, int column) {
  if (column < 0 || column >= column_count) return false;
  if (!record.can_play(column)) notice = Notice(Message::column_full, {{"column", column + 1}});
  return record.can_play(column);
}

std::string App::link_to(const Place& place) const {
  return page_url + (place.invitation.empty() ? "?" : "") + to_query(place);
}

std::string App::text_to_share(const Place& place) const {
  return page_url.empty() ? to_text(place.setup.position) : link_to(place);
}

Place place_of(const Game& game) {
  if (game.seats.is_online()) return {.mode = std::string(online_mode), .game = game};
  if (!game.is_analysis) return {.setup = setup_of(game.record(), game), .game = game};
  Place place = analysis_place(game.moves);
  place.comments = linked_comments(game);
  place.game = game;
  return place;
}

}  // namespace connect4
