// The two dialogs with a text field: a position coming in, and a link going out.
#include <connect4/app/dialogs.h>
#include <connect4/view/dialog.h>

namespace connect4 {

template <>
void compose(Composer& out, const OpenPositionDialog& shown) {
  add_dialog(out, Message::open_a_position, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::open_a_position));
    add_dialog_text(out, rest, out.say(Message::open_text));
    add_text_area(out, rest, Message::open_field, shown.draft);
    add_dialog_buttons(
        out, rest,
        {close_button(Message::cancel), {.name = Message::open, .action = Confirm{}, .look = Look::primary}});
    out.shortcut("Enter", Confirm{});
  });
}

template <>
void compose(Composer& out, const ShareLinkDialog& shown) {
  add_dialog(out, Message::share_title, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::share_title));
    add_dialog_text(out, rest, out.say(Message::share_text));
    add_field(out, rest, Message::share_field, shown.link).read_only = true;
    add_dialog_buttons(out, rest, {close_button(Message::close)});
  });
}

}  // namespace connect4
