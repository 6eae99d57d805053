// The rooms that this tab listens in. What the relay client should be doing is worked out afresh after every
// event, as it is for the engine, so no message can be forgotten.
#pragma once

#include <connect4/app/channel.h>
#include <connect4/online/exchange.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

struct App;

// Only `is_in_use` and `awaits_player` may be called before the later part of the code has come.
class RelayLink {
 public:
  // Until a room is opened, nothing is asked of any relay.
  bool is_in_use() const { return !rooms_.empty(); }
  // It is the player's turn in one of them.
  bool awaits_player() const { return awaits_player_; }

  // Listens in this room, and in those of the player's other unfinished games. `parcel` is the message that
  // its link carried, if any.
  void open(App& app, const std::string& room, const std::string& parcel);
  // Takes a seat with these keys. The room is to be opened next.
  void enter(App& app, const Invitation& invitation, const TakeKeys& keys);
  void act(App& app, const std::string& room, char entry);
  void receive(App& app, const Letter& letter);
  void take_report(App& app, const ChannelReport& report);
  // Brings the rooms' games up to date, and hands over the channels if any has changed.
  void sync(App& app);

  // About the room's present message.
  ChannelReport report(const App& app, std::string_view room) const;

 private:
  struct OpenRoom {
    std::string id{};
    // The log is replayed only when the room differs from this.
    Room last_seen{};
    // Empty while the library lacks the room.
    std::optional<Agreement> agreement{};
    Inbox inbox{};
    std::string parcel{};
    // This tab has changed the room since the last sync.
    bool is_urgent = false;
    Channel channel{};
    ChannelReport report{};
  };

  OpenRoom* find(std::string_view room);
  // Past the limit, the room that was opened longest ago is closed.
  OpenRoom& put_first(std::string_view room);
  static void follow_room(App& app, OpenRoom& open);
  static Channel channel_of(OpenRoom& open, const Room& room, const Agreement& agreement);

  // The one opened last comes first.
  std::vector<OpenRoom> rooms_;
  bool awaits_player_ = false;
};

}  // namespace connect4
