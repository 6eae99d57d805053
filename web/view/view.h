// State and viewport in, scene out.
#pragma once

#include <connect4/app/state.h>
#include <connect4/view/scene.h>

#include <string>
#include <string_view>

namespace connect4 {

// Lends the view the widths of the fonts that will paint it.
class Ruler {
 public:
  virtual float width(Font font, float size, std::string_view text) const = 0;

 protected:
  ~Ruler() = default;
};

struct Viewport {
  float width = 640;
  float height = 560;
  bool dark = false;
  // There is a mouse, and so most likely a keyboard.
  bool hover = false;
  // Nothing is painted, and the mirror shows itself.
  bool plain = false;
  std::string source_url;
};

// Node ids.
struct Attention {
  std::string hover;
  std::string press;
  std::string focus_ring;
  // The column that the keyboard is on.
  int column = column_count / 2;
};

Scene compose(const State& state, const Viewport& viewport, const Attention& attention, const Ruler& ruler);

std::string column_id(int column);

}  // namespace connect4
