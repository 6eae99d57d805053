// Buttons, radio rows and pills.
#pragma once

#include <connect4/view/composer.h>

#include <initializer_list>
#include <optional>
#include <string_view>

namespace connect4 {

struct Button {
  // Also its id, so no two on a screen share one.
  std::string_view name;
  Icon icon = Icon::none;
  Action action{};
  std::string_view shortcut{};
  bool enabled = true;
  Look look = Look::secondary;
  // Makes it a toggle.
  std::optional<bool> on{};
  // Painted in place of a name that would crowd the bar.
  std::string_view short_name{};
};

inline constexpr Button share_button{"Share", Icon::share, Verb::share, "S"};
inline constexpr Button menu_button{"Menu", Icon::menu, {Verb::open_dialog, Dialog::menu}, "Escape"};
inline constexpr Button analysis_button{"Analysis", Icon::search, Verb::open_analysis};
inline constexpr Button puzzles_button{"Puzzles", Icon::puzzle, Verb::open_puzzles};

std::string button_id(std::string_view name);

// Fills `rect`, with five or more on two rows if it is tall enough, giving up icons and then words as it gets
// narrow.
void add_buttons(Composer& out, Rect rect, std::initializer_list<Button> buttons);
// Just its icon.
void add_icon_button(Composer& out, Rect rect, const Button& button);

struct Choice {
  std::string_view name;
  // What its verb is performed with.
  int value = 0;
  std::optional<Side> disc{};
  std::string_view note{};
};

float radio_row_height(const Metrics& metrics);
void add_radio_row(Composer& out, Rect rect, std::string_view name, std::initializer_list<Choice> choices,
                   int chosen, Verb verb);
// "On", then "Off".
void add_switch_row(Composer& out, Rect rect, std::string_view name, bool on, Verb verb);

void add_pill(Composer& out, Rect rect, std::string_view id, std::string_view text, Look look);

// "{Esc} menu": a centred line of words and keycaps. It is left out if it does not fit or is not wanted.
void add_key_strip(Composer& out, Rect rect, std::string_view text);
void add_source_link(Composer& out, Rect rect);

}  // namespace connect4
