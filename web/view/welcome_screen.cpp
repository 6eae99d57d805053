// The welcome dialog beside the demo, and its twin that starts a game from the analysis board.
#include <connect4/view/board.h>
#include <connect4/view/dialog.h>
#include <connect4/view/screens.h>
#include <connect4/view/words.h>

#include <algorithm>
#include <utility>

namespace connect4 {
namespace {

void add_setup_rows(Composer& out, Rect& rest) {
  const Metrics& metrics = out.metrics;
  const Settings& settings = out.state.settings;
  const auto next_row = [&] { return rest.cut_top(radio_row_height(metrics), metrics.gap()); };
  const auto level = [](Opponent opponent) {
    return Choice{opponent_title(opponent), static_cast<int>(opponent)};
  };

  add_radio_row(out, next_row(), "Opponent", {{"Human", 0}, {"Computer", 1}},
                settings.against_computer ? 1 : 0, Verb::set_against_computer);
  out.scene.home = settings.against_computer ? "opponent-1" : "opponent-0";
  if (settings.against_computer) {
    add_radio_row(out, next_row(), "Difficulty",
                  {level(Opponent::basic), level(Opponent::easy), level(Opponent::medium),
                   level(Opponent::hard), level(Opponent::perfect)},
                  static_cast<int>(settings.level), Verb::set_level);
  }
  Rect last = next_row();
  if (settings.against_computer) {
    const std::string first = out.colour(Side::first);
    const std::string second = out.colour(Side::second);
    add_radio_row(out, last.cut_left(last.w * 0.63F, metrics.size(8, 14)), "Your piece",
                  {{first, 0, Side::first, "first"}, {second, 1, Side::second, "second"}},
                  static_cast<int>(settings.side), Verb::set_side);
  }
  add_switch_row(out, last, "Timers", settings.timers, Verb::set_timers);
  rest.cut_top(metrics.size(0, 6));
  out.shortcut("Enter", Verb::start_match);
}

constexpr Button play_button{
    .name = "Play", .icon = Icon::play, .action = Verb::start_match, .look = Look::primary};

void fill_welcome(Composer& out, Rect& rest) {
  const Metrics& metrics = out.metrics;
  const State& state = out.state;
  // Touch targets come before the trimmings.
  const bool trimmings = out.bounds.h >= 620;
  const Rect title = rest.cut_top(trimmings ? metrics.size(26, 46) : metrics.size(24, 30),
                                  trimmings ? 0 : metrics.size(2, 2));
  out.add_text(title.inset(title.h, 0), "Connect Four", {Font::title, title.h / line_spacing, Ink::accent},
               "heading")
      .role = Role::heading;
  add_dialog_text(out, rest, trimmings ? "Line up four discs before your opponent does." : "");
  add_setup_rows(out, rest);

  const Button options_button{"Options", Icon::sliders, {Verb::open_dialog, Dialog::menu}};
  if (out.bounds.h < 440 && rest.w >= 380) {
    Rect row = rest.cut_top(metrics.control(), metrics.gap());
    add_buttons(out, row.cut_left(row.w * 0.4F, metrics.size(4, 8)), {play_button});
    add_buttons(out, row, {puzzles_button, analysis_button, options_button});
  } else {
    add_dialog_buttons(out, rest, {play_button});
    add_dialog_buttons(out, rest, {puzzles_button, analysis_button, options_button});
  }
  if (trimmings && out.shows_keys()) {
    add_key_strip(out, rest.cut_top(26 * metrics.zoom, metrics.size(2, 4)),
                  "{←} {→} choose · {Tab} next row · {Enter} play");
  }
  if (trimmings && is_wide(out) && !out.viewport.source_url.empty())
    add_source_link(out, rest.cut_top(24 * metrics.zoom, metrics.size(4, 2)));
  if (!state.surroundings.reduced_motion) {
    const bool paused = state.demo.paused;
    add_icon_button(out, Rect(title).cut_right(title.h),
                    {.name = "Pause the demo",
                     .icon = paused ? Icon::play : Icon::pause,
                     .action = {Verb::pause_demo, !paused},
                     .look = Look::quiet,
                     .on = paused,
                     .short_name = "II"});
  }
}

void fill_play_from_here(Composer& out, Rect& rest) {
  const std::optional<Match>& match = out.state.match;
  add_dialog_heading(out, rest, "Play on from here");
  add_dialog_text(out, rest,
                  match && match->game.in_progress() ? "This replaces your game in progress." : "");
  add_setup_rows(out, rest);
  add_dialog_buttons(out, rest, {close_button("Cancel"), play_button});
}

}  // namespace

void add_welcome_screen(Composer& out) {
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
  const Rect card = add_card(out, card_area, "welcome", "Connect Four", fill_welcome);
  const float left_over = demo.h - card.h - margin;
  std::vector<Node> card_nodes = std::exchange(out.scene.nodes, {});
  const bool above = !beside && left_over >= 150;
  if (above) {
    const float demo_height = std::min(left_over, demo.w * 0.94F);
    demo = demo.centred(demo.w, demo_height + margin + card.h);
    const float shift = demo.bottom() - card.bottom();
    for (Node& node : card_nodes) node.rect.y += shift;
    demo.h = demo_height;
  }
  add_board_picture(out, place_board(demo, Lane::digits));
  if (!beside && !above) out.decorate(bounds, Look::scrim);
  out.scene.entering = out.scene.nodes.size();
  if (out.state.dialog == Dialog::none)
    out.scene.nodes.insert(out.scene.nodes.end(), card_nodes.begin(), card_nodes.end());
  // It cannot be dismissed, so in another site's page Tab must be able to leave it.
  out.scene.holds_focus = out.state.attributes.page;
}

void add_play_from_here(Composer& out) {
  add_dialog(out, "play-from-here", "Play on from here", fill_play_from_here);
}

}  // namespace connect4
