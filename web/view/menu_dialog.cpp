// The menu, and its question before a game is discarded.
#include <connect4/view/dialog.h>
#include <connect4/view/screens.h>

namespace connect4 {
namespace {

void fill_menu(Composer& out, Rect& rest) {
  const Metrics& metrics = out.metrics;
  const State& state = out.state;
  const Settings& settings = state.settings;
  const bool at_risk = state.match && state.match->game.in_progress();
  const bool welcome = state.screen == Screen::welcome;
  add_dialog_heading(out, rest, welcome ? "Options" : "Menu");

  Button resume = close_button(welcome ? "Done" : "Resume");
  resume.icon = welcome ? Icon::check : Icon::play;
  resume.look = Look::primary;
  out.scene.home = button_id(resume.name);
  const Button open_button{"Open a position", Icon::paste, {Verb::open_dialog, Dialog::open_position}};
  const Button results_button{"Results", Icon::list, {Verb::open_dialog, Dialog::results}};
  if (welcome) {
    add_dialog_buttons(out, rest, {open_button, results_button});
  } else {
    add_dialog_buttons(out, rest,
                       {resume,
                        {"New game", Icon::plus,
                         at_risk ? Action{Verb::open_dialog, Dialog::confirm_discard} : Verb::discard_game}});

    if (out.bounds.h < 480 && rest.w >= 380) {
      add_dialog_buttons(out, rest, {analysis_button, puzzles_button, open_button, results_button});
    } else {
      add_dialog_buttons(out, rest, {analysis_button, puzzles_button});
      add_dialog_buttons(out, rest, {open_button, results_button});
    }
  }
  if (state.parked_game() != nullptr)
    add_dialog_buttons(out, rest, {{"Back to my saved game", Icon::undo, Verb::resume_parked}});

  add_radio_row(out, rest.cut_top(radio_row_height(metrics), metrics.gap()), "Theme",
                {{"System", 0}, {"Day", 1}, {"Night", 2}}, static_cast<int>(settings.theme), Verb::set_theme);
  Rect switches = rest.cut_top(radio_row_height(metrics), metrics.gap());
  const Rect keys = out.viewport.hover
                        ? switches.cut_right((switches.w - metrics.size(8, 14)) / 2, metrics.size(8, 14))
                        : Rect{};
  add_switch_row(out, switches, "Sound", settings.sound, Verb::set_sound);
  if (out.viewport.hover) add_switch_row(out, keys, "Key hints", settings.key_hints, Verb::set_key_hints);
  if (welcome) {
    rest.cut_top(metrics.size(0, 6));
    add_dialog_buttons(out, rest, {resume});
  }
  if (!out.viewport.source_url.empty())
    add_source_link(out, rest.cut_top(24 * metrics.zoom, metrics.size(4, 2)));
}

void fill_confirm_discard(Composer& out, Rect& rest) {
  add_dialog_heading(out, rest, "Leave this game?");
  add_dialog_text(out, rest, "The game in progress will be lost.");
  add_dialog_buttons(
      out, rest,
      {close_button("Cancel"), {.name = "Discard game", .action = Verb::discard_game, .look = Look::danger}});
  out.scene.home = button_id("Cancel");
}

}  // namespace

void add_menu(Composer& out) {
  add_dialog(out, "menu-dialog", out.state.screen == Screen::welcome ? "Options" : "Menu", fill_menu);
}
void add_confirm_discard(Composer& out) {
  add_dialog(out, "confirm-discard", "Leave this game?", fill_confirm_discard);
}

}  // namespace connect4
