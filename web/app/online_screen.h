// A game with a distant friend: the invitation, the play, and the rematches.
#pragma once

#include <connect4/app/online_games.h>
#include <connect4/app/screen.h>

#include <cstdint>
#include <optional>
#include <string>

namespace connect4 {

struct Join {};
struct Watch {};
struct Perform {
  Deed deed = Deed::decline;
};
struct CopyInvitation {};

enum class OnlinePhase : std::uint8_t {
  // The link is cut short.
  broken,
  // The library may yet turn out to hold the room.
  loading,
  invited,
  // The keys are being made.
  joining,
  in_room,
};

class OnlineScreen final : public Screen {
 public:
  static constexpr std::string_view mode = online_mode;

  // The place has a link, or else one of the room's games.
  OnlineScreen(App& app, const Place& place);

  Place place(const App& app) const override;
  bool update(App& app, const Action& action) override;
  void settle(App& app) override;
  std::optional<double> next_wake_ms(const App& app) const override;
  const Record& board() const override { return game_.record(); }
  std::optional<Result> result(const App& /*app*/) const override { return game_.result(); }
  bool accepts_moves(const App& app) const override;
  bool is_idle(const App& app) const override;
  bool is_between_friends() const override { return true; }

  OnlinePhase phase(const App& app) const;
  const std::optional<Link>& link() const { return link_; }
  // These are for `in_room`. The game is the round on show.
  const Room& room(const App& app) const { return *find_room(app, room_); }
  const Agreement& agreement() const { return *agreement_; }
  const Game& game() const { return game_; }
  bool shows_last_round() const { return !earlier_round_; }
  bool allows(Deed deed) const;
  ChannelReport report(const App& app) const { return app.relays.report(app, room_); }
  // Whether the friend has yet to show that they know all that this party has done.
  bool has_news(const App& app) const;
  bool in_ending(const App& app) const { return app.is_celebrating(board()); }

 private:
  void arrive(App& app, const Room& room);
  // The invitation. It carries this party's latest message too, if no relay has taken that.
  std::string link_to_send(const App& app) const;
  void report_changes(App& app, const Game& before) const;

  std::optional<Link> link_;
  std::string room_;
  std::optional<Agreement> agreement_;
  Game game_;
  // Set if the round on show is not the last, as when it is opened from My games after a rematch.
  std::optional<int> earlier_round_;
  // The id of the game that the place named, if it named one.
  std::string asked_game_;
  Delivery delivery_ = Delivery::sending;
  bool is_joining_ = false;
};

}  // namespace connect4
