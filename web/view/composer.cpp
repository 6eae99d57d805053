#include <connect4/game/text.h>
#include <connect4/view/composer.h>

#include <algorithm>
#include <utility>

namespace connect4 {

Composer::Composer(const App& the_app, const Screen& the_screen, const Viewport& the_viewport,
                   const Interaction& the_interaction, const Locale& the_locale, const TextMeasure& measure,
                   Rect the_bounds)
    : app(the_app),
      screen(the_screen),
      viewport(the_viewport),
      interaction(the_interaction),
      locale(the_locale),
      bounds(the_bounds),
      measure_(measure) {
  const ThemeChoice theme = app.settings.theme;
  scene.night = theme == ThemeChoice::automatic ? viewport.dark : theme == ThemeChoice::night;
  scene.blue_board = scene.night || screen.is_between_friends();
  scene.still = app.surroundings.reduced_motion;
  const float upright = std::min(bounds.w / 480, bounds.h / 900);
  const float sideways = std::min(bounds.w / 1200, bounds.h / 800);
  scene.zoom = metrics.zoom = std::max({1.0F, upright, sideways});
}

Node& Composer::decorate(Rect rect, Look look) {
  Node& node = scene.nodes.emplace_back();
  node.rect = rect;
  node.look = look;
  node.style.size = metrics.small();
  return node;
}

Node& Composer::add(Role role, std::string_view id, std::string_view name, Rect rect, Look look) {
  Node& node = decorate(rect, look);
  node.role = role;
  node.id = id;
  node.parent = parent;
  node.name = name;
  return node;
}

void Composer::add_icon(Rect rect, Icon icon, Ink ink) {
  Node& node = decorate(rect);
  node.icon = icon;
  node.style.ink = ink;
}

void Composer::add_disc(Rect rect, Side side) { decorate(rect, Look::disc).side = side; }

Node& Composer::add_text(Rect rect, std::string_view text, Style style, std::string_view id) {
  const auto overflows = [&] {
    const std::vector<std::string> lines = wrap(text, style, rect.w);
    return static_cast<float>(lines.size()) * style.size * line_spacing > rect.h + 0.5F ||
           std::ranges::any_of(
               lines, [&](const std::string& line) { return text_width(line, style) > rect.w + 0.5F; });
  };
  while (style.size > smallest_text && overflows()) style.size = std::max(style.size - 1, smallest_text);
  Node& node = id.empty() ? decorate(rect) : add(Role::text, id, text, rect);
  node.style = style;
  node.lines = wrap(text, style, rect.w);
  // The narrowest wrap with as many lines leaves no word stranded on the last.
  for (int percent = 94; percent > 50 && node.lines.size() > 1; percent -= 6) {
    std::vector<std::string> narrower = wrap(text, style, rect.w * static_cast<float>(percent) / 100);
    if (narrower.size() > node.lines.size()) break;
    node.lines = std::move(narrower);
  }
  return node;
}

void Composer::add_users_text(Rect rect, std::string_view text, const Style& style) {
  if (measure_.has_glyphs(style.font, text) && text_width(text, {style.font}) <= rect.w) {
    add_text(rect, text, style);
  } else {
    add(Role::nameplate, "nameplate-" + std::to_string(scene.nodes.size()), text, rect).style = style;
  }
}

void Composer::shortcut(std::string_view key, Action action) {
  scene.shortcuts.push_back({std::string(key), std::move(action)});
}

float Composer::text_width(std::string_view text, const Style& style) const {
  return measure_.width(style.font, style.size, text);
}

float Composer::text_height(std::string_view text, const Style& style, float width) const {
  return static_cast<float>(wrap(text, style, width).size()) * style.size * line_spacing;
}

std::string Composer::say(Message message, std::initializer_list<Slot> slots) const {
  return locale.words(message, slots);
}

std::string Composer::with_remark(std::string_view name, std::string_view remark) const {
  return say(Message::name_and_remark, {{"name", name}, {"remark", remark}});
}

std::string Composer::notice_words() const { return app.notice ? to_words(*app.notice, locale.words) : ""; }

std::string Composer::colour(Side side) const {
  if (side == Side::first) return say(Message::colour_red);
  return say(scene.blue_board ? Message::colour_yellow : Message::colour_black);
}

std::string Composer::colour_initial(Side side) const {
  if (side == Side::first) return say(Message::red_initial);
  return say(scene.blue_board ? Message::yellow_initial : Message::black_initial);
}

std::vector<std::string> Composer::wrap(std::string_view text, const Style& style, float width) const {
  std::vector<std::string> lines;
  float used = 0;
  for (const std::string_view word : split(text, " ")) {
    const float word_width = text_width(word, style);
    used += text_width(" ", style) + word_width;
    if (lines.empty() || used > width + 0.25F) {
      lines.emplace_back(word);
      used = word_width;
    } else {
      lines.back().append(" ").append(word);
    }
  }
  return lines;
}

}  // namespace connect4
