// The two dialogs with a text field: a position coming in, and a link going out.
#include <connect4/app/dialogs.h>
#include <connect4/view/dialog.h>
#include <connect4/view/embed_dialog.h>

namespace connect4 {

template <>
void compose(Composer& out, const OpenPositionDialog& shown) {
  add_dialog(out, Message::open_a_position, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::open_a_position));
    add_dialog_text(out, rest, out.say(Message::open_text));
    add_dialog_text_area(out, rest, Message::open_field, shown.draft);
    add_dialog_buttons(
        out, rest,
        {close_button(Message::cancel), {.name = Message::open, .action = Confirm{}, .look = Look::primary}});
    out.shortcut("Enter", Confirm{});
  });
}

template <>
void compose(Composer& out, const ShareLinkDialog& shown) {
  const bool is_link = !out.app.page_url.empty();
  add_dialog(out, Message::share_title, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::share_title));
    add_dialog_text(out, rest, out.say(is_link ? Message::share_text : Message::share_moves_text));
    add_dialog_field(out, rest, is_link ? Message::share_field : Message::share_moves, shown.link).read_only =
        true;
    add_dialog_buttons(out, rest, {close_button(Message::close), embed_button()});
  });
}

}  // namespace connect4
