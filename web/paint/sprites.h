// The pictures that ImGui's polygons cannot make: shaded discs, holes, shadows and round-ended icons.
// Each is computed at the size it is shown at, so it is sharp at any pixel ratio.
#pragma once

#include <connect4/view/scene.h>

#include <cstdint>
#include <span>

namespace connect4 {

// In cells. A disc is a little larger than its hole, so that no gap shows.
inline constexpr float hole_radius = 0.405F;
inline constexpr float disc_radius = 0.415F;

struct Sprite {
  enum class Kind : std::uint8_t {
    disc,
    face,
    // White, to be tinted: a cell of the board with its hole cut out, a flat disc, a round blur, an icon.
    tile,
    dot,
    blur,
    icon,
    // The light and shade on a hole's edge.
    bevel,
  };

  Kind kind = Kind::tile;
  Side side = Side::first;
  bool blue_board = false;
  Icon icon = Icon::none;
  Face face = Face::robot;

  bool operator==(const Sprite&) const = default;
};

// Fills `size` by `size` pixels, in rows that start `stride` pixels apart.
void render(const Sprite& sprite, int size, std::span<std::uint32_t> pixels, int stride);

}  // namespace connect4
