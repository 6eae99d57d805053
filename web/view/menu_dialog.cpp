// The menu, and the options that stand for it in the welcome dialog.
#include <connect4/app/dialogs.h>
#include <connect4/game/text.h>
#include <connect4/view/destinations.h>
#include <connect4/view/dialog.h>

#include <array>

namespace connect4 {
namespace {

Button open_button() {
  return {.name = Message::open_a_position,
          .icon = Icon::paste,
          .action = OpenDialog{OpenPositionDialog::name},
          .short_name = Message::open};
}

Button way_back(Message name, Icon icon) {
  return {.name = name, .icon = icon, .action = CloseDialog{}, .shortcut = "Escape", .look = Look::primary};
}

void add_settings(Composer& out, Rect& rest) {
  const Settings& settings = out.app.settings;
  const auto theme = [&](Message name, ThemeChoice choice) {
    return Radio{out.say(name), Choose{Setting::theme, std::string(name_of(theme_names, choice))},
                 settings.theme == choice};
  };
  add_radio_row(out, cut_radio_row(out, rest), Message::theme,
                std::array{theme(Message::theme_system, ThemeChoice::automatic),
                           theme(Message::theme_day, ThemeChoice::day),
                           theme(Message::theme_night, ThemeChoice::night)});
  const Rect row = cut_radio_row(out, rest);
  const int count = out.viewport.hover ? 3 : 2;
  const float gap = out.metrics.size(8, 14);
  add_switch_row(out, row.column(0, count, gap), Message::sound, Setting::sound, settings.sound);
  add_switch_row(out, row.column(1, count, gap), Message::timers, Setting::timers, settings.timers);
  if (out.viewport.hover)
    add_switch_row(out, row.column(2, count, gap), Message::key_hints, Setting::key_hints,
                   settings.key_hints);
}

void add_footer(Composer& out, Rect& rest) {
  if (!out.viewport.source_url.empty())
    add_source_link(out, rest.cut_top(24 * out.metrics.zoom, out.metrics.size(4, 2)));
}

}  // namespace

template <>
void compose(Composer& out, const MenuDialog& /*shown*/) {
  add_dialog(out, Message::menu, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::menu));
    add_dialog_text(out, rest, "");
    add_dialog_buttons(out, rest,
                       {way_back(Message::resume, Icon::play),
                        {.name = Message::new_game, .icon = Icon::plus, .action = GoToWelcome{}},
                        help_button()});
    add_dialog_buttons(out, rest, {games_button(), analysis_button(), puzzles_button(), learn_button()});
    add_dialog_buttons(out, rest, {opponents_button(), results_button(), open_button(), share_button()});
    add_settings(out, rest);
    add_footer(out, rest);
  });
  out.scene.home = id_of(Message::resume);
}

template <>
void compose(Composer& out, const OptionsDialog& /*shown*/) {
  add_dialog(out, Message::options, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::options));
    add_dialog_text(out, rest, "");
    add_dialog_buttons(out, rest, {opponents_button(), results_button(), open_button(), share_button()});
    add_settings(out, rest);
    rest.cut_top(out.metrics.size(0, 6));
    add_dialog_buttons(out, rest, {way_back(Message::done, Icon::check)});
    add_footer(out, rest);
  });
  out.scene.home = id_of(Message::done);
}

}  // namespace connect4
