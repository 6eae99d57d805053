// The card that dialogs are set on.
#pragma once

#include <connect4/view/controls.h>

#include <initializer_list>
#include <string_view>

namespace connect4 {

// Cuts its rows from the top of `rest`. It may be called again with tighter metrics, until the card fits.
using DialogFill = void (*)(Composer& out, Rect& rest);

// Centres the card in `area`, and returns where it went.
Rect add_card(Composer& out, Rect area, std::string_view id, std::string_view name, DialogFill fill);
// A card over a dimmed screen, whose controls leave the mirror until it closes.
void add_dialog(Composer& out, std::string_view id, std::string_view name, DialogFill fill);

void add_dialog_heading(Composer& out, Rect& rest, std::string_view text);
// A notice takes its place.
void add_dialog_text(Composer& out, Rect& rest, std::string_view text);
void add_dialog_buttons(Composer& out, Rect& rest, std::initializer_list<Button> buttons);

constexpr Button close_button(std::string_view name, Dialog back_to = Dialog::none) {
  return {name, Icon::close, {Verb::open_dialog, back_to}, "Escape"};
}

}  // namespace connect4
