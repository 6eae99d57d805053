// Buttons, pills, links and the keys that go with them.
#pragma once

#include <connect4/view/composer.h>

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace connect4 {

struct Button {
  // Also gives its id, so no two on a screen share one.
  Message name{};
  Icon icon = Icon::none;
  Action action{};
  std::string_view shortcut{};
  bool enabled = true;
  Look look = Look::secondary;
  // Makes it a toggle.
  std::optional<bool> on{};
  // Painted in place of a name that would crowd the bar.
  std::optional<Message> short_name{};
};

Button share_button();
Button menu_button();
Button analysis_button();

// Of the button or the radio row with this name. It is the same in every language.
std::string id_of(Message name);

// Fills `rect`, with five or more on two rows if it is tall enough, giving up icons and then words as it gets
// narrow.
void add_buttons(Composer& out, Rect rect, std::span<const Button> buttons);
void add_buttons(Composer& out, Rect rect, std::initializer_list<Button> buttons);
// The least that shows their words.
float buttons_width(const Composer& out, std::span<const Button> buttons);
// Just its icon. Returns its node.
Node& add_icon_button(Composer& out, Rect rect, const Button& button);

void add_pill(Composer& out, Rect rect, std::string_view id, std::string_view text, Look look);

// "[Esc] menu": a centred line of words and keycaps. It is left out if it does not fit or is not wanted.
void add_key_strip(Composer& out, Rect rect, Message keys);
void add_source_link(Composer& out, Rect rect);
void add_link(Composer& out, Rect rect, Message words, const std::string& url);

}  // namespace connect4
