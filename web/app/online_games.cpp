#include <connect4/app/online_games.h>
#include <connect4/game/text.h>

#include <algorithm>
#include <cassert>

namespace connect4 {

const Room* find_room(const App& app, std::string_view id) { return app.library.find<Room>(room_prefix, id); }

void keep_room(App& app, const Invitation& invitation) {
  const std::string id = room_id(invitation);
  if (find_room(app, id) == nullptr)
    app.library.save(key_of(room_prefix, id), Room{.invitation = invitation, .changed = app.date});
}

bool change_room(App& app, std::string_view id, const std::function<void(Room&)>& change) {
  const Room* stored = find_room(app, id);
  if (stored == nullptr) return false;
  Room room = *stored;
  change(room);
  if (room == *stored) return false;
  room.changed = std::max(app.date, room.changed + 1);
  return app.library.save(key_of(room_prefix, id), room);
}

Game game_of(const std::string& room, const Agreement& agreement, int round) {
  assert(round >= 0 && round <= agreement.match.last_round_index());
  const Round& played = agreement.match.rounds()[round];
  Game game{.id = round_id(room, round),
            .seats = {friend_seat, played.side_of(agreement.party.value_or(Party::host))},
            .moves = MoveTree(played.record)};
  if (played.result) game.ending = Ending{*played.result};
  return game;
}

void save_rounds(App& app, const std::string& room, const Agreement& agreement) {
  const int count = agreement.party ? static_cast<int>(agreement.match.rounds().size()) : 0;
  for (int round = 0; round < count; ++round) {
    Game game = game_of(room, agreement, round);
    if (app.library.find<Deletion>(game_prefix, game.id) != nullptr) continue;
    const Game* stored = app.library.find<Game>(game_prefix, game.id);
    // Until the library is complete, a game that is not there may be on its way.
    if (stored == nullptr ? !app.library.is_complete
                          : stored->record() == game.record() && stored->result() == game.result())
      continue;
    const Game before =
        stored != nullptr ? *stored : Game{.began = app.date, .origin = app.attributes.home()};
    game.origin = before.origin;
    game.began = before.began;
    game.changed = before.changed;
    game.revision = before.revision;
    game.counts = before.counts;
    game.mark_changed(app.date);
    if (game.ending) game.ending->date = game.changed;
    app.library.save(game);
  }
  // A document past the last round is of a game that never came about, as when this browser asked for the
  // seat and somebody else was quicker.
  if (const Game* lost = app.library.find<Game>(game_prefix, round_id(room, count)))
    app.library.remove(*lost);
}

std::string name_of(const Room& room, const Agreement& agreement, Party party) {
  return party == Party::host ? room.invitation.host_name : agreement.guest_name;
}

Link link_of(const Room& room, const Agreement& agreement) {
  return {.invitation = room.invitation, .is_taken = !agreement.guest.empty()};
}

Place online_place(const Link& link) {
  return {.mode = std::string(online_mode), .invitation = to_text(link)};
}

void invite(App& app, const TakeKeys& keys) {
  const Settings& settings = app.settings;
  const Invitation invitation{keys.secret, keys.public_key, settings.side,
                              std::string(trimmed(settings.name))};
  app.relays.enter(app, invitation, keys);
  app.next = Go{online_place({invitation})};
}

}  // namespace connect4
