#include <connect4/app/later_code.h>
#include <connect4/app/online_games.h>
#include <connect4/app/own_name.h>
#include <connect4/app/welcome_screen.h>
#include <connect4/game/simple_players.h>

#include <utility>

namespace connect4 {

WelcomeScreen::WelcomeScreen(App& app, const Place& /*place*/)
    : board_(app.opening()), has_demo_(board_.empty()), moved_ms_(app.now_ms) {}

Place WelcomeScreen::place(const App& app) const {
  return {.mode = std::string(mode), .setup = setup_of(app.opening(), app.settings.seats())};
}

bool WelcomeScreen::update(App& app, const Action& action) {
  if (const auto* pause = action.as<PauseDemo>()) {
    paused_ = pause->paused;
  } else if (const auto* edit = action.as<Edit>()) {
    choose_name(app, edit->text);
  } else if (action.is<Invite>()) {
    app.effects.online.make_keys = !std::exchange(is_inviting_, true);
  } else if (const auto* keys = action.as<TakeKeys>()) {
    // The later code has come, since the browser waits for it before it makes any keys.
    if (std::exchange(is_inviting_, false) && !keys->secret.empty())
      run_later_code([&] { invite(app, *keys); });
  } else {
    return false;
  }
  return true;
}

void WelcomeScreen::settle(App& app) {
  // With reduced motion the demo is a still: a whole game at once.
  while (has_demo_ && app.surroundings.reduced_motion && !board_.is_over()) step_demo(app);
  if (app.is_due(next_wake_ms(app))) step_demo(app);
}

std::optional<double> WelcomeScreen::next_wake_ms(const App& app) const {
  constexpr double beat_ms = 850;
  constexpr double result_ms = 3'400;
  if (!has_demo_ || paused_ || app.covered || !app.surroundings.visible || app.surroundings.reduced_motion)
    return std::nullopt;
  return moved_ms_ + (board_.is_over() ? result_ms : beat_ms);
}

void WelcomeScreen::step_demo(App& app) {
  moved_ms_ = app.now_ms;
  if (board_.is_over()) {
    app.motion.spill(app.now_ms);
    board_ = {};
  } else {
    board_.play(easy_move(board_.position(), app.random));
  }
}

}  // namespace connect4
