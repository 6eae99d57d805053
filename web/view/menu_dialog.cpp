// The menu, and the options that stand for it in the welcome dialog.
#include <connect4/app/dialogs.h>
#include <connect4/app/embed_dialog.h>
#include <connect4/game/text.h>
#include <connect4/view/destinations.h>
#include <connect4/view/dialog.h>
#include <connect4/view/embed_dialog.h>

#include <algorithm>
#include <array>
#include <vector>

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

// Each is painted as its tag, which fits the row and needs no other language's letters.
void add_language_row(Composer& out, Rect rect) {
  std::string_view chosen = out.app.settings.language;
  if (std::ranges::find(languages, chosen, &Language::tag) == languages.end())
    chosen = out.locale.words.language();
  std::vector<Radio> radios;
  for (const Language& language : languages) {
    std::string capitals(language.tag);
    for (char& letter : capitals) letter = static_cast<char>(letter - 'a' + 'A');
    radios.push_back({.name = capitals,
                      .action = Choose{Setting::language, std::string(language.tag)},
                      .chosen = language.tag == chosen,
                      .full_name = language.own_name});
  }
  add_radio_row(out, rect, Message::language, radios);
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
  add_language_row(out, cut_radio_row(out, rest));
}

// The rows of buttons go above the settings, or level with their three rows.
void add_buttons_and_settings(Composer& out, Rect& rest,
                              std::initializer_list<std::initializer_list<Button>> rows) {
  if (has_two_columns(out)) {
    Rect left = rest.cut_left(rest.w / 2, 2 * out.metrics.gap());
    for (const auto& row : rows) add_buttons(out, cut_radio_row(out, left), row);
    add_settings(out, rest);
    rest = {left.x, rest.y, rest.right() - left.x, rest.h};
  } else {
    for (const auto& row : rows) add_dialog_buttons(out, rest, row);
    add_settings(out, rest);
  }
}

// With Share's offer beside it.
void add_notice(Composer& out, Rect& rest) {
  const std::optional<Button> offer = embed_offer(out);
  if (!offer) return add_dialog_text(out, rest, "");
  Rect row = rest.cut_top(out.metrics.control(), out.metrics.gap());
  add_buttons(out, row.cut_right(row.w / 3, out.metrics.gap()), {*offer});
  out.add_text(row, out.notice_words(), {Font::body, out.metrics.body(), Ink::accent}, "message");
}

void add_footer(Composer& out, Rect& rest) {
  const std::string embed_page = embed_page_url(out.app, embedded_place(out.app, out.screen));
  const bool has_source = !out.viewport.source_url.empty();
  if (embed_page.empty() && !has_source) return;
  Rect row = cut_link_row(out, rest);
  if (has_source) add_source_link(out, row.cut_right(embed_page.empty() ? row.w : row.w / 2));
  if (!embed_page.empty()) add_link(out, row, Message::embed_title, embed_page);
}

}  // namespace

template <>
void compose(Composer& out, const MenuDialog& /*shown*/) {
  add_long_dialog(out, Message::menu, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::menu));
    add_notice(out, rest);
    add_buttons_and_settings(out, rest,
                             {{way_back(Message::resume, Icon::play),
                               {.name = Message::new_game, .icon = Icon::plus, .action = GoToWelcome{}},
                               help_button()},
                              {games_button(), analysis_button(), puzzles_button(), learn_button()},
                              {opponents_button(), results_button(), open_button(), share_button()}});
    add_footer(out, rest);
  });
  out.scene.home = id_of(Message::resume);
}

template <>
void compose(Composer& out, const OptionsDialog& /*shown*/) {
  add_long_dialog(out, Message::options, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::options));
    add_notice(out, rest);
    const Button done = way_back(Message::done, Icon::check);
    if (has_two_columns(out)) {
      add_buttons_and_settings(
          out, rest, {{opponents_button(), results_button()}, {open_button(), share_button()}, {done}});
    } else {
      add_buttons_and_settings(out, rest,
                               {{opponents_button(), results_button(), open_button(), share_button()}});
      rest.cut_top(out.metrics.size(0, 6));
      add_dialog_buttons(out, rest, {done});
    }
    add_footer(out, rest);
  });
  out.scene.home = id_of(Message::done);
}

}  // namespace connect4
