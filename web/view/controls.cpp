#include <connect4/app/dialogs.h>
#include <connect4/game/text.h>
#include <connect4/view/controls.h>

#include <algorithm>
#include <array>
#include <span>

namespace connect4 {
namespace {

// From the widest to the narrowest.
enum class Shape : std::uint8_t { with_key, beside, stacked, words, small_words, icon };

std::string painted_name(const Composer& out, const Button& button) {
  return out.say(button.short_name.value_or(button.name));
}

std::string key_label(const Composer& out, std::string_view key) {
  if (key == "ArrowLeft") return "←";
  if (key == "ArrowRight") return "→";
  if (key == "Escape") return out.say(Message::key_escape);
  if (key == "Home") return out.say(Message::key_home);
  return key == "End" ? out.say(Message::key_end) : std::string(key);
}

float icon_size(const Metrics& metrics) { return metrics.size(16, 20); }
Style key_style(const Metrics& metrics) { return {Font::body, smallest_text * metrics.zoom, Ink::muted}; }

Style label_style(const Metrics& metrics, const Button& button, Shape shape) {
  if (shape == Shape::stacked || shape == Shape::small_words)
    return {Font::strong, smallest_text * metrics.zoom};
  return {Font::strong, metrics.size(12, button.look == Look::start ? 18 : 14.5F)};
}

float keycap_width(const Composer& out, std::string_view key) {
  return std::max(out.text_width(key, key_style(out.metrics)) + (9 * out.metrics.zoom),
                  19 * out.metrics.zoom);
}

void add_keycap(Composer& out, Rect rect, std::string_view key) {
  out.add_text(rect.centred(rect.w, 19 * out.metrics.zoom), key, key_style(out.metrics)).look = Look::keycap;
}

float content_width(const Composer& out, const Button& button, Shape shape) {
  const Metrics& metrics = out.metrics;
  const float words = out.text_width(painted_name(out, button), label_style(metrics, button, shape));
  if (button.icon == Icon::none) return words;
  if (shape == Shape::icon) return icon_size(metrics);
  if (shape > Shape::beside) return words;
  const bool key = shape == Shape::with_key && !button.shortcut.empty();
  return icon_size(metrics) + metrics.size(4, 6) + words +
         (key ? metrics.size(4, 6) + keycap_width(out, key_label(out, button.shortcut)) : 0);
}

void add_button(Composer& out, Rect rect, const Button& button, Shape shape) {
  const Metrics& metrics = out.metrics;
  const Look look = button.on.value_or(false) && button.look != Look::quiet ? Look::primary : button.look;
  Node& node = out.add(Role::button, id_of(button.name), out.say(button.name), rect, look);
  node.label = painted_name(out, button);
  node.action = button.action;
  node.shortcut = button.shortcut;
  node.on = button.on;
  node.disabled = !button.enabled;

  const std::size_t first_content = out.scene.nodes.size();
  Style style = label_style(metrics, button, shape);
  style.ink = ink_on(look);
  const float icon = icon_size(metrics);
  Rect content = rect.centred(content_width(out, button, shape), rect.h);
  if (button.icon != Icon::none && shape == Shape::stacked) {
    content = content.centred(content.w, icon + (style.size * line_spacing) + metrics.zoom);
    out.add_icon(content.cut_top(icon, metrics.zoom).square(icon), button.icon, style.ink);
  } else if (button.icon != Icon::none && shape != Shape::words && shape != Shape::small_words) {
    out.add_icon(content.cut_left(icon, metrics.size(4, 6)).square(icon), button.icon, style.ink);
    if (shape == Shape::with_key && !button.shortcut.empty()) {
      const std::string key = key_label(out, button.shortcut);
      add_keycap(out, content.cut_right(keycap_width(out, key), metrics.size(4, 6)), key);
    }
  }
  if (shape != Shape::icon || button.icon == Icon::none)
    out.add_text(content, painted_name(out, button), style);
  for (std::size_t index = first_content; index < out.scene.nodes.size(); ++index)
    out.scene.nodes[index].disabled = !button.enabled;
}

// A row that is short of room for its words closes up.
Metrics spacing_of(const Composer& out, Shape shape) {
  return {.room = shape == Shape::small_words ? 0 : out.metrics.room, .zoom = out.metrics.zoom};
}

float needed_width(const Composer& out, const Button& button, Shape shape) {
  const float padding = shape <= Shape::beside ? out.metrics.size(12, 16) : spacing_of(out, shape).size(7, 9);
  return std::max(content_width(out, button, shape) + padding, shape == Shape::stacked ? 44.0F : 24.0F);
}

float spare_width(const Composer& out, float width, std::span<const Button> row, Shape shape) {
  const float gap = spacing_of(out, shape).size(4, 8);
  float spare = width + gap;
  for (const Button& button : row) spare -= needed_width(out, button, shape) + gap;
  return spare;
}

// Equal widths where every button fits its share; otherwise each gets what it needs and an equal extra.
void add_button_row(Composer& out, Rect rect, std::span<const Button> row, Shape shape) {
  const float gap = spacing_of(out, shape).size(4, 8);
  const int count = static_cast<int>(row.size());
  const float share = rect.column(0, count, gap).w;
  const bool equal = std::ranges::all_of(
      row, [&](const Button& button) { return needed_width(out, button, shape) <= share; });
  const float extra = spare_width(out, rect.w, row, shape) / static_cast<float>(count);
  for (const Button& button : row) {
    add_button(out, rect.cut_left(equal ? share : needed_width(out, button, shape) + extra, gap), button,
               shape);
  }
}

}  // namespace

Button share_button() {
  return {.name = Message::share, .icon = Icon::share, .action = Share{}, .shortcut = "S"};
}

Button menu_button() {
  return {.name = Message::menu,
          .icon = Icon::menu,
          .action = OpenDialog{MenuDialog::name},
          .shortcut = "Escape"};
}

Button analysis_button() { return {.name = Message::analysis, .icon = Icon::search, .action = Analyse{}}; }

std::string id_of(Message name) { return "control-" + std::to_string(static_cast<int>(name)); }

void add_buttons(Composer& out, Rect rect, std::initializer_list<Button> buttons) {
  add_buttons(out, rect, std::span(buttons.begin(), buttons.size()));
}

float buttons_width(const Composer& out, std::span<const Button> buttons) {
  return -spare_width(out, 0, buttons, Shape::words);
}

void add_buttons(Composer& out, Rect rect, std::span<const Button> buttons) {
  const float gap = out.metrics.size(4, 8);
  // Lower buttons are better than ones without words.
  const float least_row_height =
      spare_width(out, rect.w, buttons, Shape::words) < 0 ? 28 : 44 * out.metrics.zoom;
  const bool two_rows = buttons.size() > 4 && rect.h >= (2 * least_row_height) + gap;
  const std::size_t upper_count = two_rows ? (buttons.size() + 1) / 2 : buttons.size();
  const std::array rows = {buttons.first(upper_count), buttons.subspan(upper_count)};
  const Rect upper = rect.row(0, two_rows ? 2 : 1, gap);

  Shape shape = out.shows_keys() ? Shape::with_key : Shape::beside;
  const auto too_wide = [&](std::span<const Button> row) { return spare_width(out, rect.w, row, shape) < 0; };
  const auto too_tall = [&] { return shape == Shape::stacked && upper.h < 42 * out.metrics.zoom; };
  while (shape != Shape::icon && (std::ranges::any_of(rows, too_wide) || too_tall())) {
    shape = static_cast<Shape>(static_cast<int>(shape) + 1);
  }
  add_button_row(out, upper, rows[0], shape);
  if (two_rows) add_button_row(out, rect.row(1, 2, gap), rows[1], shape);
}

Node& add_icon_button(Composer& out, Rect rect, const Button& button) {
  const std::size_t index = out.scene.nodes.size();
  add_button(out, rect, button, Shape::icon);
  return out.scene.nodes[index];
}

void add_pill(Composer& out, Rect rect, std::string_view id, std::string_view text, Look look) {
  out.decorate(rect, look);
  out.add_text(rect.inset(3, 0), text, {Font::strong, out.metrics.small(), ink_on(look)}, id);
}

void add_key_strip(Composer& out, Rect rect, Message keys) {
  const std::string text = out.say(keys);
  const Style style = key_style(out.metrics);
  const float space = 4 * out.metrics.zoom;
  const auto is_key = [](std::string_view word) { return word.front() == '['; };
  const auto inner = [](std::string_view word) { return word.substr(1, word.size() - 2); };
  const auto width_of = [&](std::string_view word) {
    return is_key(word) ? keycap_width(out, inner(word)) : out.text_width(word, style);
  };
  const std::vector<std::string_view> words = split(text, " ");
  float width = -space;
  for (const std::string_view word : words) width += width_of(word) + space;
  if (!out.shows_keys() || width > rect.w || rect.h < 19 * out.metrics.zoom) return;

  Rect rest = rect.centred(width, rect.h);
  for (const std::string_view word : words) {
    const Rect place = rest.cut_left(width_of(word), space);
    if (is_key(word)) {
      add_keycap(out, place, inner(word));
    } else {
      out.add_text(place, word, style);
    }
  }
}

void add_source_link(Composer& out, Rect rect) {
  add_link(out, rect, Message::source_code, out.viewport.source_url);
}

void add_link(Composer& out, Rect rect, Message words, const std::string& url) {
  const std::string name = out.say(words);
  const Style style{Font::body, out.metrics.small(), Ink::accent};
  const Rect place = rect.centred(out.text_width(name, style) + (2 * out.metrics.gap()), rect.h);
  out.add(Role::link, id_of(words), name, place, Look::quiet).value = url;
  out.add_text(place, name, style);
}

}  // namespace connect4
