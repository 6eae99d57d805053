#include <connect4/view/dialog.h>

#include <algorithm>
#include <utility>

namespace connect4 {
namespace {

void add_card_over_screen(Composer& out, float most_width, Message title, const DialogFill& fill) {
  for (Node& node : out.scene.nodes) {
    node.role = Role::none;
    node.id.clear();
    node.shortcut.clear();
    // Dimmed, its yellow would turn olive.
    if (node.look == Look::start) node.look = Look::primary;
    if (node.style.ink == Ink::on_start) node.style.ink = Ink::on_accent;
  }
  const std::size_t scrim = out.scene.nodes.size();
  out.decorate(out.bounds, Look::scrim);
  add_card(out, out.bounds.inset(out.bounds.w < 380 ? 4 : 14, out.bounds.h < 400 ? 4 : 14), most_width, title,
           fill);
  out.scene.entering = scrim;
  out.scene.is_dialog = true;
  out.scene.skip = {};
  const auto way_out = std::ranges::find(out.scene.nodes, "Escape", &Node::shortcut);
  if (way_out != out.scene.nodes.end()) out.scene.backdrop = way_out->action;
  // Esc always closes these, so holding focus traps nobody, even in another site's page.
  out.scene.holds_focus = true;
}

}  // namespace

float card_width(const Composer& out) { return out.has_low_cards() ? 520 : 440 * out.metrics.zoom; }

Rect add_card(Composer& out, Rect area, float most_width, Message title, const DialogFill& fill) {
  constexpr int room_steps = 12;
  const std::string id = "dialog-" + id_of(title);
  Metrics& metrics = out.metrics;
  std::vector<Node>& nodes = out.scene.nodes;
  const std::size_t first = nodes.size();
  const float width = std::min(area.w, most_width);
  float height = 0;
  for (int step = room_steps; step >= 0; --step) {
    metrics.room = static_cast<float>(step) / room_steps;
    nodes.resize(first);
    out.scene.shortcuts.clear();
    out.parent.clear();
    out.add(Role::dialog, id, out.say(title), {0, 0, width, 0}, Look::card);
    out.parent = id;
    const float pad = std::min(metrics.size(6, 24), (width * 0.12F) - 26);
    Rect rest{pad, pad, width - (2 * pad), 0};
    fill(rest);
    height = rest.y - metrics.gap() + pad;
    if (height <= area.h) break;
  }
  out.parent.clear();
  nodes[first].rect.h = height;
  const Rect card = area.centred(width, height);
  for (std::size_t index = first; index < nodes.size(); ++index)
    nodes[index].rect = nodes[index].rect.moved(card.x, card.y);
  out.scene.layer = id;
  out.scene.entering = first;
  return card;
}

void add_dialog(Composer& out, Message title, const DialogFill& fill) {
  add_card_over_screen(out, card_width(out), title, fill);
}

bool has_two_columns(const Composer& out) { return out.has_low_cards() && out.bounds.w >= 640; }

void add_long_dialog(Composer& out, Message title, const DialogFill& fill) {
  add_card_over_screen(out, has_two_columns(out) ? 720 : card_width(out), title, fill);
}

void add_dialog_heading(Composer& out, Rect& rest, std::string_view text) {
  const Style style{Font::strong, out.metrics.heading()};
  out.add_text(rest.cut_top(style.size * line_spacing, out.metrics.gap()), text, style, "heading").role =
      Role::heading;
}

void add_dialog_text(Composer& out, Rect& rest, std::string_view text) {
  const std::optional<Notice>& notice = out.app.notice;
  const std::string words = notice ? out.notice_words() : std::string(text);
  if (words.empty()) return;
  const Style style{Font::body, out.metrics.body(), notice ? Ink::accent : Ink::muted};
  out.add_text(rest.cut_top(out.text_height(words, style, rest.w), out.metrics.size(4, 14)), words, style,
               "message");
}

void add_dialog_buttons(Composer& out, Rect& rest, std::initializer_list<Button> buttons) {
  add_buttons(out, rest.cut_top(out.metrics.control(), out.metrics.gap()), buttons);
}

Node& add_field(Composer& out, Rect rect, Message name, std::string_view text) {
  Node& node = out.add(Role::field, id_of(name), out.say(name), rect, Look::field);
  node.value = text;
  // iOS zooms the page in on a field with smaller text.
  node.style.size = 16 * out.metrics.zoom;
  return node;
}

Node& add_dialog_field(Composer& out, Rect& rest, Message name, std::string_view text) {
  out.scene.home = id_of(name);
  return add_field(out, rest.cut_top(out.metrics.size(32, 48), out.metrics.size(6, 14)), name, text);
}

Node& add_dialog_text_area(Composer& out, Rect& rest, Message name, std::string_view text) {
  Node& node = add_dialog_field(out, rest, name, text);
  node.role = Role::textarea;
  node.rect.h += rest.cut_top(out.metrics.size(32, out.has_low_cards() ? 44 : 88)).h;
  return node;
}

Rect cut_link_row(const Composer& out, Rect& rest) {
  return rest.cut_top(24 * out.metrics.zoom, out.metrics.size(4, 2));
}

Rect cut_radio_row(const Composer& out, Rect& rest) {
  return rest.cut_top(radio_row_height(out.metrics), out.metrics.gap());
}

Button close_button(Message name, Action action) {
  return {.name = name, .icon = Icon::close, .action = std::move(action), .shortcut = "Escape"};
}

}  // namespace connect4
