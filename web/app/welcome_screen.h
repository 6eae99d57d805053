// The choice of a game, beside one that plays itself.
#pragma once

#include <connect4/app/screen.h>

namespace connect4 {

struct PauseDemo {
  bool paused = false;
};

struct Invite {};

class WelcomeScreen final : public Screen {
 public:
  static constexpr std::string_view mode = welcome_mode;

  // Before the visit has started.
  WelcomeScreen() = default;
  WelcomeScreen(App& app, const Place& place);

  Place place(const App& app) const override;
  bool shows_address() const override { return false; }
  bool update(App& app, const Action& action) override;
  void settle(App& app) override;
  std::optional<double> next_wake_ms(const App& app) const override;
  const Record& board() const override { return board_; }
  Record reported_board(const App& app) const override { return app.attributes.home().position; }
  bool is_idle(const App& /*app*/) const override { return true; }

  // An embed's position stands in the demo's place.
  bool has_demo() const { return has_demo_; }
  // The keys of an invitation are being made.
  bool is_inviting() const { return is_inviting_; }
  bool demo_paused() const { return paused_; }

 private:
  void step_demo(App& app);

  Record board_;
  bool has_demo_ = true;
  bool paused_ = false;
  bool is_inviting_ = false;
  double moved_ms_ = 0;
};

}  // namespace connect4
