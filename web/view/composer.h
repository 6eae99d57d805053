// What every screen builds its scene with: the inputs, the sizes in force, and text.
#pragma once

#include <connect4/view/view.h>

#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// Every size slides between a tight value, for a 320-pixel box, and a roomy one.
struct Metrics {
  float room = 1;
  // Above 1 on large screens.
  float zoom = 1;

  float size(float tight, float roomy) const { return (tight + ((roomy - tight) * room)) * zoom; }
  float control() const { return size(26, 48); }
  float gap() const { return size(4, 10); }
  float small() const { return size(12, 13); }
  float body() const { return size(12, 15); }
  float heading() const { return size(16, 24); }
};

class Composer {
 public:
  Composer(const State& the_state, const Viewport& the_viewport, const Attention& the_attention,
           const Ruler& ruler, Rect the_bounds);

  const State& state;
  const Viewport& viewport;
  const Attention& attention;
  const Rect bounds;
  Metrics metrics;
  Scene scene;
  // The parent of the nodes being added.
  std::string parent;

  // The reference lasts until the next node is added.
  Node& add(Role role, std::string_view id, std::string_view name, Rect rect, Look look = Look::none);
  Node& decorate(Rect rect, Look look = Look::none);
  void add_icon(Rect rect, Icon icon, Ink ink);
  void add_disc(Rect rect, Side side);
  // Wrapped, and made smaller until it fits. Without an id it is painted but not announced.
  Node& add_text(Rect rect, std::string_view text, Style style, std::string_view id = "");
  void shortcut(std::string_view key, Action action);

  float text_width(std::string_view text, const Style& style) const;
  float text_height(std::string_view text, const Style& style, float width) const;

  bool shows_keys() const { return viewport.hover && state.settings.key_hints; }
  // "Red", and "Black" or "Yellow" as the theme has it.
  std::string colour(Side side) const;

 private:
  std::vector<std::string> wrap(std::string_view text, const Style& style, float width) const;

  const Ruler& ruler_;
};

}  // namespace connect4
