// The rooms that this tab listens in. What the relay client should be doing is worked out afresh after every
// event, as it is for the engine, so no message can be forgotten.
#pragma once

#include <connect4/app/channel.h>
#include <connect4/online/exchange.h>

#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

struct App;

// But for `is_in_use` and `awaits_player`, all of it is later code.
class RelayLink {
 public:
  // Until a room is opened, nothing is asked of any relay.
  bool is_in_use() const { return !rooms_.empty(); }
  // It is the player's turn in one of them.
  bool awaits_player() const { return awaits_player_; }

  // The player's other unfinished games are then followed too.
  void open(const App& app, const std::string& room);
  void open_parcel(const std::string& room, const std::string& parcel);
  void enter(App& app, const Invitation& invitation, const TakeKeys& keys);
  void act(App& app, const std::string& room, char entry);
  void receive(App& app, const Letter& letter);
  void take_report(App& app, const ChannelReport& report);
  void sync(App& app);

  // About the room's present message.
  ChannelReport report(const App& app, std::string_view room) const;

 private:
  struct OpenRoom {
    std::string id{};
    Inbox inbox{};
    std::string parcel{};
    bool is_urgent = false;
    Channel channel{};
    ChannelReport report{};
  };

  OpenRoom* find(std::string_view room);
  void add(std::string_view room);
  static Channel channel_of(OpenRoom& open, const Room& room, const Agreement& agreement);

  // The one opened last comes first.
  std::vector<OpenRoom> rooms_;
  bool awaits_player_ = false;
};

}  // namespace connect4
