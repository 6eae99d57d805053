// State and viewport in, scene out.
#pragma once

#include <connect4/view/scene.h>
#include <connect4/words/catalogue.h>

#include <string>
#include <string_view>

namespace connect4 {

struct State;

// Lends the view the widths of the fonts that will paint it.
class TextMeasure {
 public:
  virtual float width(Font font, float size, std::string_view text) const = 0;
  virtual bool has_glyphs(Font font, std::string_view text) const = 0;

 protected:
  ~TextMeasure() = default;
};

struct Viewport {
  float width = 640;
  float height = 560;
  bool dark = false;
  // There is a mouse, and so most likely a keyboard.
  bool hover = false;
  // Nothing is painted, and the mirror shows itself.
  bool plain = false;
  std::string source_url{};
};

// The ids of the nodes that the pointer and the keyboard are on.
struct Interaction {
  std::string hover;
  std::string press;
  std::string focus_ring;
  // The column that the keyboard is on.
  int column = column_count / 2;
  // From 0 to 1 across the node that the pointer is on.
  float across = 0.5F;

  bool operator==(const Interaction&) const = default;
};

// How things are said in the player's language.
struct Locale {
  const Catalogue& words;
  // The day and the time, as the player's own calendar and time zone have them.
  std::string (*date_text)(Date date);
};

Scene compose(const State& state, const Viewport& viewport, const Interaction& interaction,
              const Locale& locale, const TextMeasure& measure);

// The board alone, in a square, to be saved as a picture.
Scene compose_picture(const State& state, const Viewport& viewport, const Locale& locale,
                      const TextMeasure& measure);

std::string column_id(int column);

}  // namespace connect4
