// The welcome dialog, beside the demo.
#include <connect4/app/dialogs.h>
#include <connect4/app/welcome_screen.h>
#include <connect4/view/board.h>
#include <connect4/view/destinations.h>
#include <connect4/view/dialog.h>
#include <connect4/view/setup_rows.h>

#include <algorithm>
#include <utility>

namespace connect4 {
namespace {

void add_ways_in(Composer& out, Rect& rest) {
  const Metrics& metrics = out.metrics;
  std::vector<Button> starts = {
      {.name = Message::play, .icon = Icon::play, .action = Restart{}, .look = Look::start}};
  if (const Game* game = out.app.game_to_continue())
    starts.push_back({.name = Message::continue_game, .icon = Icon::redo, .action = Go{place_of(*game)}});
  std::vector<Button> others = {
      learn_button(), puzzles_button(), games_button(), analysis_button(),
      Button{.name = Message::options, .icon = Icon::sliders, .action = OpenDialog{OptionsDialog::name}}};
  const bool one_row = out.bounds.h < 440 && rest.w >= 380;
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

void fill_welcome(Composer& out, Rect& rest) {
  const Metrics& metrics = out.metrics;
  // Touch targets come before the trimmings.
  const bool trimmings = out.bounds.h >= 620;
  const Rect title = rest.cut_top(trimmings ? metrics.size(26, 46) : metrics.size(24, 30),
                                  trimmings ? 0 : metrics.size(2, 2));
  out.add_text(title.inset(title.h, 0), out.say(Message::title),
               {Font::title, title.h / line_spacing, Ink::accent}, "heading")
      .role = Role::heading;
  add_dialog_text(out, rest, trimmings ? out.say(Message::welcome_text) : "");
  add_setup_rows(out, rest, out.app.settings, Restart{});
  add_ways_in(out, rest);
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
  const float zoom = out.metrics.zoom;
  const Rect bounds = out.bounds;
  const float margin = std::clamp((std::min(bounds.w, bounds.h) * 0.06F) - 15, 4.0F, 32 * zoom);
  Rect demo = bounds.inset(margin);
  Rect card_area = demo;
  const bool beside = is_wide(out) && demo.w >= 640;
  if (beside) {
    const float card_width = 440 * zoom;
    demo = demo.centred(std::min(demo.w, card_width + (1.5F * margin) + (demo.h * 1.05F)), demo.h);
    card_area = demo.cut_right(card_width, (1.5F * margin) + 4);
  }

  // The card decides what is left for the demo, but is painted over it.
  const Rect card = add_card(out, card_area, Message::title, [&](Rect& rest) { fill_welcome(out, rest); });
  const float left_over = demo.h - card.h - margin;
  std::vector<Node> card_nodes = std::exchange(out.scene.nodes, {});
  const bool above = !beside && left_over >= 150;
  if (above) {
    const float demo_height = std::min(left_over, demo.w * 1.06F);
    demo = demo.centred(demo.w, demo_height + margin + card.h);
    const float shift = demo.bottom() - card.bottom();
    for (Node& node : card_nodes) node.rect.y += shift;
    demo.h = demo_height;
  }
  const BoardPlace board = place_board(demo, Lane::hand);
  add_board_picture(out, board);
  if (!beside && !above) out.decorate(bounds, Look::scrim);
  out.scene.entering = out.scene.nodes.size();
  if (out.app.covered) return;
  out.scene.nodes.insert(out.scene.nodes.end(), card_nodes.begin(), card_nodes.end());
  const float side = std::clamp(board.lane.h, 24.0F, 40 * zoom);
  const Rect by_demo{board.grid.right() - side, board.lane.bottom() - side, side, side};
  add_pause_button(out, (beside || above) && by_demo.y >= 0 ? by_demo : Rect{card.x + 4, card.y + 4, 24, 24},
                   shown);
  // It cannot be dismissed, so in another site's page Tab must be able to leave it.
  out.scene.holds_focus = out.app.attributes.page;
}

}  // namespace connect4
