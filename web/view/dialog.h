// The card that dialogs are set on.
#pragma once

#include <connect4/view/controls.h>
#include <connect4/view/radios.h>

#include <functional>
#include <initializer_list>
#include <string_view>

namespace connect4 {

// Cuts its rows from the top of `rest`. It may be called again with tighter metrics, until the card fits.
using DialogFill = std::function<void(Rect& rest)>;

// A low card is wider, since one row of it has to do the work of two.
float card_width(const Composer& out);
// Centres the card in `area`, and returns where it went.
Rect add_card(Composer& out, Rect area, float most_width, Message title, const DialogFill& fill);
// A card over a dimmed screen, whose controls leave the mirror until it closes. A click beside the card does
// what Esc does.
void add_dialog(Composer& out, Message title, const DialogFill& fill);
// On a phone's side, a dialog of many rows keeps them high enough for fingers by taking two columns.
bool has_two_columns(const Composer& out);
// A dialog whose card is wide enough for them there.
void add_long_dialog(Composer& out, Message title, const DialogFill& fill);

void add_dialog_heading(Composer& out, Rect& rest, std::string_view text);
// A notice takes its place.
void add_dialog_text(Composer& out, Rect& rest, std::string_view text);
void add_dialog_buttons(Composer& out, Rect& rest, std::initializer_list<Button> buttons);
Node& add_field(Composer& out, Rect rect, Message name, std::string_view text);
// The field that a dialog is about, in which focus starts.
Node& add_dialog_field(Composer& out, Rect& rest, Message name, std::string_view text);
// The same, with room for a few lines.
Node& add_dialog_text_area(Composer& out, Rect& rest, Message name, std::string_view text);
Rect cut_link_row(const Composer& out, Rect& rest);
Rect cut_radio_row(const Composer& out, Rect& rest);

Button close_button(Message name, Action action = CloseDialog{});

}  // namespace connect4
