#include <connect4/app/embed_dialog.h>
#include <connect4/view/dialog.h>
#include <connect4/view/embed_dialog.h>

#include <array>

namespace connect4 {

Button embed_button() {
  return {.name = Message::embed, .icon = Icon::embed, .action = OpenDialog{EmbedDialog::name}};
}

std::optional<Button> embed_offer(const Composer& out) {
  const std::optional<Notice>& notice = out.app.notice;
  const bool has_shared =
      notice && (notice->message == Message::link_copied || notice->message == Message::moves_copied ||
                 notice->message == Message::embed_offer);
  return has_shared && !out.app.link_is_invitation() ? std::optional(embed_button()) : std::nullopt;
}

template <>
void compose(Composer& out, const EmbedDialog& shown) {
  const std::string snippet = embed_snippet(out.app, shown.place(), out.say(Message::title));
  const std::string page = embed_page_url(out.app, shown.place());
  add_dialog(out, Message::embed_title, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::embed_title));
    add_dialog_text(out, rest, out.say(Message::embed_text));
    add_radio_row(
        out, cut_radio_row(out, rest), Message::embed_as,
        std::array{Radio{out.say(Message::embed_screen), EmbedAsDiagram{false}, !shown.is_diagram()},
                   Radio{out.say(Message::embed_diagram), EmbedAsDiagram{true}, shown.is_diagram()}});
    add_dialog_text_area(out, rest, Message::embed_snippet, snippet).read_only = true;
    add_dialog_buttons(
        out, rest,
        {close_button(Message::close),
         {.name = Message::embed_copy, .action = CopySnippet{snippet}, .look = Look::primary}});
    if (!page.empty()) add_link(out, cut_link_row(out, rest), Message::embed_more, page);
  });
  out.scene.home = id_of(Message::embed_copy);
}

}  // namespace connect4
