#include <connect4/view/radios.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

namespace connect4 {
namespace {

void add_radio_content(Composer& out, Rect rect, const Radio& radio, Ink ink) {
  const Metrics& metrics = out.metrics;
  // Narrow options all get the same smaller text.
  const float size = std::max(std::min(metrics.size(12, 14.5F), rect.w / 4.9F), smallest_text);
  const Style style{Font::strong, size, ink, radio.disc ? Align::left : Align::centre};
  const Style note_style{Font::body, smallest_text * metrics.zoom, ink, Align::left};
  if (!radio.disc) {
    out.add_text(rect.inset(2, 0), radio.name, style);
    return;
  }
  // The disc gives way to a long name.
  const float spare = rect.w - 4 - out.text_width(radio.name, {Font::strong});
  const float disc = std::min(metrics.size(14, 26), 0.8F * spare);
  const float gap = std::min(metrics.size(3, 8), 0.2F * spare);
  const float note_width = out.text_width(radio.note, note_style);
  const float two_lines = (style.size + note_style.size) * line_spacing;
  const bool noted = rect.h >= two_lines + 6 && disc + gap + note_width + 8 <= rect.w;
  const float words = std::max(out.text_width(radio.name, style), noted ? note_width : 0);
  Rect content = rect.centred(std::min(disc + gap + words, rect.w - 4), noted ? two_lines : rect.h);
  out.add_disc(content.cut_left(disc, gap).square(disc), *radio.disc);
  out.add_text(content.cut_top(noted ? style.size * line_spacing : content.h), radio.name, style);
  if (noted) out.add_text(content, radio.note, note_style);
}

// A name that is too long for an equal share gets what it needs, and the others share the rest.
std::vector<Rect> radio_places(const Composer& out, Rect rect, std::span<const Radio> radios) {
  const int count = static_cast<int>(radios.size());
  const float gap = count > 3 ? out.metrics.size(3, 4) : out.metrics.size(3, 6);
  const auto needed = [&](const Radio& radio) { return out.text_width(radio.name, {Font::strong}) + 4; };
  float share = rect.column(0, count, gap).w;
  // A smaller share may be too small for another name.
  for (int pass = 0; pass < count; ++pass) {
    Rect rest = rect;
    int sharing = count;
    for (const Radio& radio : radios) {
      if (needed(radio) <= share || sharing == 1) continue;
      rest.cut_left(needed(radio), gap);
      --sharing;
    }
    share = rest.column(0, sharing, gap).w;
    if (sharing == count) break;
  }
  std::vector<Rect> places;
  for (const Radio& radio : radios) places.push_back(rect.cut_left(std::max(needed(radio), share), gap));
  return places;
}

}  // namespace

float radio_row_height(const Metrics& metrics) { return metrics.size(16, 22) + metrics.control(); }

Rect add_row_label(Composer& out, Rect row, Message name) {
  const Metrics& metrics = out.metrics;
  out.add_text(row.cut_top(metrics.size(15, 17), metrics.size(1, 5)), out.say(name),
               {Font::body, metrics.small(), Ink::muted, Align::left});
  return row;
}

std::string add_radio_row(Composer& out, Rect rect, Message name, std::span<const Radio> radios) {
  assert(!radios.empty());
  const std::string outer = out.parent;
  const std::string group = id_of(name);
  out.add(Role::radiogroup, group, out.say(name), rect);
  out.parent = group;

  const int count = static_cast<int>(radios.size());
  const std::vector<Rect> places = radio_places(out, add_row_label(out, rect, name), radios);
  // With none chosen, Tab stops at the first.
  const int stop = static_cast<int>(std::ranges::find(radios, true, &Radio::chosen) - radios.begin()) % count;
  for (int index = 0; index < count; ++index) {
    const Radio& radio = radios[index];
    const Rect place = places[index];
    const Look look = radio.chosen ? Look::primary : Look::secondary;
    Node& node = out.add(Role::radio, group + "-" + std::to_string(index),
                         radio.full_name.empty() ? radio.name : radio.full_name, place, look);
    node.label = radio.name;
    node.description = radio.note;
    node.on = radio.chosen;
    node.skip_tab = index != stop;
    node.action = radio.action;
    add_radio_content(out, place, radio, ink_on(look));
  }
  out.parent = outer;
  return group + "-" + std::to_string(stop);
}

void add_switch_row(Composer& out, Rect rect, Message name, Setting setting, bool on) {
  const std::array radios = {Radio{out.say(Message::on), switch_to(setting, true), on},
                             Radio{out.say(Message::off), switch_to(setting, false), !on}};
  add_radio_row(out, rect, name, radios);
}

}  // namespace connect4
