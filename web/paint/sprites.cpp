#include <connect4/paint/faces.h>
#include <connect4/paint/icons.h>
#include <connect4/paint/sprites.h>
#include <connect4/paint/theme.h>

#include <cassert>
#include <cmath>

namespace connect4 {
namespace {

// From the sprite's centre, where its edge is 1 away.
struct Point {
  float x;
  float y;
  float pixel_width;
  float radius = std::sqrt((x * x) + (y * y));

  // How much of the pixel lies where `distance` is negative.
  float inside(float distance) const { return saturated(0.5F - (distance / pixel_width)); }
  // 1 on the side towards the light, which is above and a little to the left; -1 on the other.
  float towards_light() const { return -((0.45F * x) + (0.89F * y)) / (radius + 0.001F); }
};

float smooth(float from, float to, float value) {
  const float part = saturated((value - from) / (to - from));
  return part * part * (3 - (2 * part));
}

// The first side's discs bear a ring and the second's a diamond, so they differ by more than colour.
float emblem_distance(Side side, Point point) {
  const float outline =
      side == Side::first ? point.radius - 0.37F : (std::abs(point.x) + std::abs(point.y) - 0.46F) * 0.707F;
  return std::abs(outline) - 0.04F;
}

Colour disc_pixel(const DiscColours& colours, Side side, Point point) {
  const float radius = point.radius;
  // A raised rim: its outer slope faces away from the centre, and its inner slope towards it.
  const float slope =
      smooth(0.86F, 1, radius) - (smooth(0.64F, 0.71F, radius) * smooth(0.79F, 0.71F, radius));
  const float light =
      (((0.36F * slope) + (0.13F * radius)) * point.towards_light()) - (0.05F * smooth(0.74F, 0.66F, radius));
  const Point glint{point.x + 0.3F, point.y + 0.42F, point.pixel_width};
  // Shade leans to a warm dark, since black would turn yellow green.
  const Colour shade =
      Colour(colours.body.red * 0.42F, colours.body.green * 0.16F, colours.body.blue * 0.3F, 1);

  Colour colour = colours.body.mixed(colours.emblem, point.inside(emblem_distance(side, point)));
  colour = light > 0 ? colour.mixed(white, light * 0.8F) : colour.mixed(shade, -light * 1.25F);
  return colour.mixed(white, 0.13F * smooth(0.6F, 0, glint.radius))
      .faded(point.inside(radius - 1 + (point.pixel_width / 2)));
}

Colour bevel_pixel(Point point) {
  constexpr float edge = 2 * hole_radius;
  constexpr Colour shade = 0x040c28;
  const float radius = point.radius;
  // Most of the tile is clear of the edge, and needs no arithmetic.
  if (radius < edge - 0.26F) return shade.faded(0);
  if (radius > edge + 0.095F) return white.faded(0);
  const Point lowered{point.x - 0.03F, point.y - 0.085F, point.pixel_width};
  const float shadow = (0.3F * smooth(edge - 0.16F, edge + 0.08F, lowered.radius)) +
                       (0.12F * smooth(edge - 0.05F, edge, radius));
  const float chamfer = smooth(edge + 0.095F, edge + 0.055F, radius) * -point.towards_light();
  const Colour outside =
      chamfer > 0 ? white.faded(0.42F * chamfer) : Colour(0x301400).faded(-0.27F * chamfer);
  return outside.mixed(shade.faded(shadow), point.inside(radius - edge));
}

}  // namespace

void render(const Sprite& sprite, int size, std::span<std::uint32_t> pixels, int stride) {
  assert(size > 0 && stride >= size);
  const DiscColours& disc = theme_for(sprite.blue_board).disc(sprite.side);
  const std::vector<float> icon = coverage_of(strokes_of(sprite.icon), size);
  std::optional<FacePicture> face;
  if (sprite.kind == Sprite::Kind::face) face.emplace(sprite.face, size);
  const float pixel_width = 2 / static_cast<float>(size);
  const auto pixel = [&](int index, Point point) {
    switch (sprite.kind) {
      case Sprite::Kind::disc: return disc_pixel(disc, sprite.side, point);
      case Sprite::Kind::face: return face->pixel(index, point.y);
      case Sprite::Kind::tile: return white.faded(point.inside((2 * hole_radius) - point.radius));
      case Sprite::Kind::dot: return white.faded(point.inside(point.radius - 1));
      case Sprite::Kind::blur:
        return white.faded(smooth(1, 0, point.radius) * smooth(1.35F, 0, point.radius));
      case Sprite::Kind::icon: return white.faded(icon[index]);
      case Sprite::Kind::bevel: return bevel_pixel(point);
    }
    return white;
  };
  const auto centre = [&](int index) { return ((static_cast<float>(index) + 0.5F) * pixel_width) - 1; };
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column)
      pixels[(row * stride) + column] =
          pixel((row * size) + column, {centre(column), centre(row), pixel_width}).packed();
  }
}

}  // namespace connect4
