// The two dialogs with a text field: a position coming in, and a link going out.
#include <connect4/view/dialog.h>
#include <connect4/view/screens.h>

namespace connect4 {
namespace {

void add_field(Composer& out, Rect& rest, std::string_view name) {
  Node& node = out.add(Role::field, "field", name,
                       rest.cut_top(out.metrics.size(32, 48), out.metrics.size(6, 14)), Look::field);
  node.value = out.state.draft;
  // iOS zooms the page in on a field with smaller text.
  node.style.size = 16 * out.metrics.zoom;
  out.scene.home = node.id;
}

void fill_open_position(Composer& out, Rect& rest) {
  add_dialog_heading(out, rest, "Open a position");
  add_dialog_text(out, rest, "Paste a link, or the columns played, such as 4453.");
  add_field(out, rest, "Position or link");
  add_dialog_buttons(
      out, rest,
      {close_button("Cancel"), {.name = "Open", .action = Verb::load_draft, .look = Look::primary}});
  out.shortcut("Enter", Verb::load_draft);
}

void fill_share_link(Composer& out, Rect& rest) {
  add_dialog_heading(out, rest, "Share this position");
  add_dialog_text(out, rest, "Copy this link and send it.");
  add_field(out, rest, "Link");
  add_dialog_buttons(out, rest, {close_button("Close")});
}

}  // namespace

void add_open_position(Composer& out) {
  add_dialog(out, "open-position", "Open a position", fill_open_position);
}
void add_share_link(Composer& out) { add_dialog(out, "share-link", "Share this position", fill_share_link); }

}  // namespace connect4
