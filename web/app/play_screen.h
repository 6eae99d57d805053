// A game being played, and its ending.
#pragma once

#include <connect4/app/clocks.h>
#include <connect4/app/hint.h>
#include <connect4/app/screen.h>

#include <cstdint>
#include <optional>

namespace connect4 {

// What brought the position about.
enum class Change : std::uint8_t { started, resumed, moved, undone, redone };

// All that lasts only until the position changes, so that replacing it forgets every stale answer.
struct Turn {
  Change cause = Change::started;
  double began_ms = 0;
  // It was another tab that changed the position.
  bool from_elsewhere = false;
  bool after_pointer = false;
  std::optional<int> computer_column{};
  TurnHint hint{};
};

class PlayScreen final : public Screen {
 public:
  static constexpr std::string_view mode = play_mode;

  PlayScreen(App& app, const Place& place);

  Place place(const App& /*app*/) const override { return place_of(game_); }
  bool shows_address() const override { return game_.is_from_link(); }
  bool update(App& app, const Action& action) override;
  void settle(App& app) override;
  std::optional<double> next_wake_ms(const App& app) const override;
  std::optional<Request> wanted_request(const App& app) const override;
  void take_reply(App& app, const Request& request, const Reply& reply) override;
  bool needs_engine_soon() const override;
  const Record& board() const override { return game_.record(); }
  bool accepts_moves(const App& app) const override { return !app.covered && game_.person_to_move(); }
  bool is_idle(const App& app) const override;

  const Game& game() const { return game_; }
  const Turn& turn() const { return turn_; }
  const Clocks& clocks() const { return clocks_; }
  bool in_ending(const App& app) const { return app.is_celebrating(board()); }
  // Between two people, a click too soon after the last is taken for a slip, and not for the other's move.
  // This is when a click on `column` counts again.
  double pointer_barred_until_ms(int column) const;
  // If this game has just been opened from a link, an unfinished one that was played on from the same link.
  const Game* earlier_game(const App& app) const;

 private:
  void drop(App& app, const Drop& drop);
  void play(App& app, int column);
  void step(App& app, std::optional<int> move_count, Change cause);
  void start_again(App& app, const Seats& seats) const;
  void change_players(App& app);
  void fix_auto_strength(const App& app);
  void follow_other_tabs(App& app);
  Seats rematch_seats(const App& app) const;
  bool computer_may_move(const App& app) const;
  std::optional<int> computer_column(const App& app) const;

  Game game_;
  Turn turn_;
  Clocks clocks_;
  // Set when the next game is not to be between the players of this one.
  std::optional<Seats> next_seats_;
};

}  // namespace connect4
