// An ImGui draw list and font atlas, addressed in CSS pixels. ImGui's windows and input go unused.
#pragma once

#include <connect4/paint/draw_context.h>
#include <connect4/paint/sprites.h>
#include <connect4/paint/theme.h>
#include <connect4/view/view.h>
#include <imgui.h>

#include <array>
#include <string_view>
#include <vector>

namespace connect4 {

inline ImVec2 centre_of(Rect rect) { return {rect.centre_x(), rect.centre_y()}; }

class Canvas final : public TextMeasure {
 public:
  Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  // Joins the catalogue's own letters to the built-in fonts. Not during a frame.
  void use_letters_of(const Catalogue& words);

  // At any time, in a frame or not. A character that the font lacks is a blank.
  float width(Font font, float size, std::string_view text) const override;
  bool has_glyphs(Font font, std::string_view text) const override;
  ImFontAtlas& atlas() { return context_.atlas(); }

  void begin(float width, float height, float pixel_ratio);
  ImDrawData& finish();

  // Both apply to all that is drawn afterwards.
  float opacity = 1;
  float offset_y = 0;

  void fill(Rect rect, float radius, Gradient gradient);
  void fill(Rect rect, float radius, Colour colour) { fill(rect, radius, {colour, colour}); }
  // Inside the rectangle's edge.
  void outline(Rect rect, float radius, float thickness, Colour colour);
  // With round ends.
  void line(ImVec2 from, ImVec2 to, float thickness, Colour colour);
  // Fills the rectangle, from one colour in its middle to the other in its corners.
  void vignette(Rect rect, Gradient gradient);
  // Around a shape that will cover the rectangle.
  void shadow(Rect rect, float blur, Colour colour);
  // `scale` stretches the picture made for `rect`, so that a pulse does not make one for every frame.
  void sprite(Rect rect, const Sprite& sprite, Gradient tint = {white, white}, float scale = 1);
  void text(Rect line, std::string_view text, const Style& style, Colour colour);

 private:
  // In device pixels, or in texture coordinates.
  struct Box {
    ImVec2 min;
    ImVec2 max;

    float width() const { return max.x - min.x; }
    float height() const { return max.y - min.y; }
    ImVec2 centre() const { return (min + max) * 0.5F; }
    Box inset(ImVec2 by) const { return {min + by, max - by}; }
  };

  struct AtlasEntry {
    Sprite sprite;
    int size;
    ImFontAtlasRectId id;
    int last_frame;
  };

  // On whole device pixels, so that edges are crisp and neighbours meet.
  Box to_device(Rect rect) const;
  ImU32 to_device(Colour colour) const { return colour.faded(opacity).packed(); }
  Box texture_of(const Sprite& sprite, int size);
  void quad(const Box& place, const Box& texture, Gradient tint);
  void shade(int first_vertex, const Box& place, Gradient gradient);
  void forget_unused_sprites();

  DrawContext context_;
  std::array<ImFont*, 3> fonts_{};
  // Between `begin` and `finish`.
  ImDrawList* list_ = nullptr;
  std::vector<AtlasEntry> sprites_;
  float pixel_ratio_ = 1;
  int frame_ = 0;
};

}  // namespace connect4
