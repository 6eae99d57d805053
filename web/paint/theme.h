// The colours of day and night.
#pragma once

#include <connect4/view/scene.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace connect4 {

// Held between 0 and 1. Built for size, std::clamp is a call, which is too slow to make for every pixel.
[[gnu::always_inline]] constexpr float saturated(float part) { return part < 0 ? 0 : part > 1 ? 1 : part; }

struct Colour {
  float red = 0;
  float green = 0;
  float blue = 0;
  float alpha = 1;

  constexpr Colour() = default;
  constexpr Colour(float r, float g, float b, float a) : red(r), green(g), blue(b), alpha(a) {}
  // 0xRRGGBB
  constexpr Colour(std::uint32_t hex)
      : red(static_cast<float>(hex >> 16) / 255),
        green(static_cast<float>((hex >> 8) & 0xff) / 255),
        blue(static_cast<float>(hex & 0xff) / 255) {}

  constexpr Colour faded(float by) const { return {red, green, blue, alpha * by}; }
  Colour mixed(const Colour& with, float amount) const;
  // Red lowest, as ImGui and its textures want it.
  std::uint32_t packed() const;
  // Opaque, or else "none".
  std::string css() const;
};

inline constexpr Colour white = 0xffffff;
inline constexpr Colour black = 0x000000;

struct Gradient {
  Colour top;
  Colour bottom;

  Colour at(float depth) const { return top.mixed(bottom, depth); }
};

struct DiscColours {
  Colour body;
  Colour emblem;
};

struct Theme {
  // From the middle to the corners.
  Gradient ground;
  Colour scrim, shadow;
  Colour card, panel, active_panel, well, border, control, control_border;
  Gradient primary, danger;
  Colour good_tint, bad_tint, even_tint;
  Colour text, muted, accent, on_accent, good, bad;
  Gradient board, hole;
  Colour board_edge, board_title;
  // Under a dialog, where a dimmed yellow would turn olive.
  Gradient covered_board;
  // Rings and marks that lie on the board's face.
  Colour on_board;
  std::array<DiscColours, 2> discs;

  Colour ink(Ink which) const;
  // What a surface or control is filled with, if anything.
  std::optional<Gradient> fill(Look look) const;
  const DiscColours& disc(Side side) const { return discs[side == Side::first ? 0 : 1]; }
};

// For the board, and for cards and what lies on them.
const Theme& theme_for(bool night);
// For whatever lies on the ground. By day that is light on blue, where a card is dark on white.
const Theme& ground_theme_for(bool night);

// Gives each node its theme, when they are shown to it in painting order.
class ThemeFinder {
 public:
  explicit ThemeFinder(bool night) : night_(night) {}
  const Theme& next(const Node& node);

 private:
  bool night_;
  Rect card_;
};

}  // namespace connect4
