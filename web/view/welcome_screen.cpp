// The welcome dialog, beside the demo.
#include <connect4/app/dialogs.h>
#include <connect4/app/welcome_screen.h>
#include <connect4/view/card_by_board.h>
#include <connect4/view/destinations.h>
#include <connect4/view/dialog.h>
#include <connect4/view/setup_rows.h>

#include <algorithm>

namespace connect4 {
namespace {

// An invitation is a link, so it needs a page to lead to.
bool can_invite(const App& app) { return !app.page_url.empty(); }
bool invites(const App& app) { return can_invite(app) && app.settings.invites; }

Button start_button(const App& app, const WelcomeScreen& screen) {
  if (!invites(app))
    return {.name = Message::play, .icon = Icon::play, .action = Restart{}, .look = Look::start};
  return {.name = Message::invite,
          .icon = Icon::share,
          .action = Invite{},
          .enabled = !screen.is_inviting(),
          .look = Look::start};
}

void add_ways_in(Composer& out, Rect& rest, const Button& start) {
  const Metrics& metrics = out.metrics;
  std::vector<Button> starts = {start};
  if (const Game* game = out.app.game_to_continue())
    starts.push_back({.name = Message::continue_game, .icon = Icon::redo, .action = Go{place_of(*game)}});
  std::vector<Button> others = {
      learn_button(), puzzles_button(), games_button(), analysis_button(),
      Button{.name = Message::options, .icon = Icon::sliders, .action = OpenDialog{OptionsDialog::name}}};
  const bool one_row = out.has_low_cards() && rest.w >= 380;
  // On a narrow phone, five would lose their words.
  if (!one_row && buttons_width(out, others) > rest.w) {
    starts.push_back(others.front());
    others.erase(others.begin());
  }
  Rect row = rest.cut_top(one_row ? metrics.control() : metrics.size(26, 54), metrics.gap());
  const float starts_w =
      one_row ? std::max(buttons_width(out, starts), row.w * (starts.size() > 1 ? 0.33F : 0.26F)) : row.w;
  add_buttons(out, row.cut_left(starts_w, metrics.size(4, 8)), starts);
  add_buttons(out, one_row ? row : rest.cut_top(metrics.control(), metrics.gap()), others);
}

void fill_welcome(Composer& out, Rect& rest, const Button& start) {
  const Metrics& metrics = out.metrics;
  // Touch targets come before the trimmings.
  const bool trimmings = out.bounds.h >= 620;
  const Rect title = rest.cut_top(trimmings ? metrics.size(26, 46) : metrics.size(24, 30),
                                  trimmings ? 0 : metrics.size(2, 2));
  out.add_text(title.inset(title.h, 0), out.say(Message::title),
               {Font::title, title.h / line_spacing, Ink::accent}, "heading")
      .role = Role::heading;
  add_dialog_text(out, rest, trimmings ? out.say(Message::welcome_text) : "");
  add_setup_rows(out, rest, out.app.settings, start.action,
                 can_invite(out.app) ? Friends::offered : Friends::left_out);
  add_ways_in(out, rest, start);
  out.shortcut("Escape", OpenDialog{OptionsDialog::name});

  if (trimmings && out.shows_keys())
    add_key_strip(out, rest.cut_top(26 * metrics.zoom, metrics.size(2, 4)), Message::keys_welcome);
  if (trimmings && is_wide(out) && !out.viewport.source_url.empty())
    add_source_link(out, rest.cut_top(24 * metrics.zoom, metrics.size(4, 2)));
}

// It goes by the demo where that is in view, so that it is plain what it pauses.
void add_pause_button(Composer& out, Rect rect, const WelcomeScreen& screen) {
  if (!screen.has_demo() || out.app.surroundings.reduced_motion) return;
  const bool paused = screen.demo_paused();
  add_icon_button(out, rect,
                  {.name = Message::pause_demo,
                   .icon = paused ? Icon::play : Icon::pause,
                   .action = PauseDemo{!paused},
                   .look = Look::quiet,
                   .on = paused})
      .label = "II";
}

}  // namespace

template <>
void compose(Composer& out, const WelcomeScreen& shown) {
  out.scene.blue_board = out.scene.blue_board || invites(out.app);
  const auto fill = [&](Rect& rest) { fill_welcome(out, rest, start_button(out.app, shown)); };
  const auto [card, board, is_board_in_view] = add_card_by_board(out, Message::title, fill);
  if (out.app.covered) return;
  const float side = std::clamp(board.lane.h, 24.0F, 40 * out.metrics.zoom);
  const Rect by_demo{board.grid.right() - side, board.lane.bottom() - side, side, side};
  add_pause_button(out, is_board_in_view && by_demo.y >= 0 ? by_demo : Rect{card.x + 4, card.y + 4, 24, 24},
                   shown);
}

}  // namespace connect4
