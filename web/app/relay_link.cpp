#include <connect4/app/app.h>
#include <connect4/app/online_games.h>
#include <connect4/game/text.h>
#include <connect4/online/message.h>
#include <connect4/store/fields.h>

#include <algorithm>
#include <utility>

namespace connect4 {
namespace {

// Relays allow one connection some twenty subscriptions.
constexpr std::size_t room_limit = 12;

bool calls_player_to_move(const App& app, const std::string& room, const Agreement& agreement) {
  return agreement.is_own_turn() && !agreement.guest.empty() &&
         app.library.find<Deletion>(game_prefix, round_id(room, agreement.match.last_round_index())) ==
             nullptr;
}

}  // namespace

void RelayLink::open(App& app, const std::string& room, const std::string& parcel) {
  OpenRoom& opened = put_first(room);
  if (!parcel.empty()) opened.parcel = parcel;
  for (const Game* game : app.library.unfinished_games()) {
    if (game->seats.is_online() && rooms_.size() < room_limit && find(room_of(*game)) == nullptr)
      rooms_.push_back({.id = std::string(room_of(*game))});
  }
  sync(app);
}

void RelayLink::enter(App& app, const Invitation& invitation, const TakeKeys& keys) {
  const std::string room = room_id(invitation);
  keep_room(app, invitation);
  change_room(app, room, [&](Room& each) {
    connect4::enter(each, {keys.public_key, keys.private_key}, trimmed(app.settings.name));
  });
  put_first(room).is_urgent = true;
}

void RelayLink::act(App& app, const std::string& room, char entry) {
  OpenRoom* open = find(room);
  if (open == nullptr || !change_room(app, room, [&](Room& each) { connect4::act(each, entry); })) return;
  open->inbox.clear();
  open->is_urgent = true;
}

void RelayLink::receive(App& app, const Letter& letter) {
  OpenRoom* open = find(letter.room);
  if (open == nullptr) return;
  const auto take = [&](Room& room) { open->inbox.receive(room, letter.author, letter.message); };
  const Room* before = find_room(app, letter.room);
  const bool is_echo = before != nullptr && before->key_pair(letter.author) != nullptr;
  if (change_room(app, letter.room, take) && !is_echo) open->is_urgent = true;
}

void RelayLink::take_report(App& app, const ChannelReport& report) {
  OpenRoom* open = find(report.room);
  if (open == nullptr) return;
  open->report = report;
  if (report.delivery == Delivery::sent && report.message == open->channel.message)
    change_room(app, report.room, [&](Room& room) { room.sent = hash_text(report.message); });
}

void RelayLink::sync(App& app) {
  bool changed = false;
  awaits_player_ = false;
  for (OpenRoom& open : rooms_) {
    follow_room(app, open);
    Channel channel;
    if (const std::optional<Agreement>& agreement = open.agreement) {
      save_rounds(app, open.id, *agreement);
      channel = channel_of(open, *find_room(app, open.id), *agreement);
      awaits_player_ = awaits_player_ || calls_player_to_move(app, open.id, *agreement);
    }
    changed = changed || channel != open.channel;
    open.channel = std::move(channel);
  }
  if (!changed) return;
  app.effects.online.has_channels = true;
  app.effects.online.channels.clear();
  for (const OpenRoom& open : rooms_) {
    if (!open.channel.room.empty()) app.effects.online.channels.push_back(open.channel);
  }
}

ChannelReport RelayLink::report(const App& app, std::string_view room) const {
  const auto open = std::ranges::find(rooms_, room, &OpenRoom::id);
  const Room* stored = find_room(app, room);
  if (open == rooms_.end() || stored == nullptr) return {};
  ChannelReport report = open->report;
  if (report.message != open->channel.message) {
    report.parcel.clear();
    if (report.delivery != Delivery::no_relays) report.delivery = Delivery::sending;
  }
  if (stored->sent == hash_text(open->channel.message)) report.delivery = Delivery::sent;
  return report;
}

RelayLink::OpenRoom* RelayLink::find(std::string_view room) {
  const auto open = std::ranges::find(rooms_, room, &OpenRoom::id);
  return open != rooms_.end() ? &*open : nullptr;
}

RelayLink::OpenRoom& RelayLink::put_first(std::string_view room) {
  if (find(room) == nullptr) rooms_.push_back({.id = std::string(room)});
  const auto place = std::ranges::find(rooms_, room, &OpenRoom::id);
  std::rotate(rooms_.begin(), place, place + 1);
  if (rooms_.size() > room_limit) rooms_.pop_back();
  return rooms_.front();
}

void RelayLink::follow_room(App& app, OpenRoom& open) {
  const Room* stored = find_room(app, open.id);
  if (stored == nullptr) return open.agreement.reset();
  if (open.agreement && *stored == open.last_seen) return;
  open.last_seen = *stored;
  // Another tab's claims may have come through the store.
  change_room(app, open.id, catch_up);
  open.agreement.emplace(*find_room(app, open.id));
}

Channel RelayLink::channel_of(OpenRoom& open, const Room& room, const Agreement& agreement) {
  const Invitation& invitation = room.invitation;
  Channel channel{.room = open.id, .secret = invitation.secret, .host_key = invitation.host_key};
  channel.parcel = open.parcel;
  for (const std::string& key : speakers_of(room)) append_item(channel.speakers, " ", key);
  if (const std::optional<Claim> claim = outgoing_claim(room, agreement)) {
    channel.message = to_message(*claim);
    channel.private_key =
        room.key_pair(agreement.party == Party::host ? invitation.host_key : agreement.guest)->private_key;
  }
  const bool is_urgent = std::exchange(open.is_urgent, false);
  channel.is_urgent = channel.message == open.channel.message ? open.channel.is_urgent : is_urgent;
  return channel;
}

}  // namespace connect4
