// An ImGui draw list and font atlas, addressed in CSS pixels. ImGui's windows and input go unused, and
// leaving out its frame loop lets the linker drop them.
#pragma once

#include <connect4/paint/sprites.h>
#include <connect4/paint/theme.h>
#include <connect4/view/view.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <array>
#include <string_view>
#include <vector>

namespace connect4 {

class Canvas final : public Ruler {
 public:
  Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  float width(Font font, float size, std::string_view text) const override;
  bool has_glyphs(Font font, std::string_view text) const;
  ImFontAtlas& atlas() { return atlas_; }

  void begin(float width, float height, float pixel_ratio);
  ImDrawData& finish();

  // Both apply to all that is drawn afterwards.
  float opacity = 1;
  float offset_y = 0;

  void fill(Rect rect, float radius, Gradient gradient);
  void fill(Rect rect, float radius, Colour colour) { fill(rect, radius, {colour, colour}); }
  // Inside the rectangle's edge.
  void outline(Rect rect, float radius, float thickness, Colour colour);
  // Around a shape that will cover the rectangle.
  void shadow(Rect rect, float blur, Colour colour);
  // `scale` stretches the picture made for `rect`, so that a pulse does not make one for every frame.
  void sprite(Rect rect, const Sprite& sprite, Gradient tint = {white, white}, float scale = 1);
  void text(Rect line, std::string_view text, const Style& style, Colour colour);

 private:
  struct Cached {
    Sprite sprite;
    int size;
    ImFontAtlasRectId id;
    int last_frame;
  };

  // On whole device pixels, so that edges are crisp and neighbours meet.
  ImRect to_device(Rect rect) const;
  ImU32 to_device(Colour colour) const { return colour.faded(opacity).packed(); }
  ImRect texture_of(const Sprite& sprite, int size);
  void quad(const ImRect& place, const ImRect& texture, Gradient tint);
  void forget_unused_sprites();

  ImFontAtlas atlas_;
  std::array<ImFont*, 3> fonts_{};
  ImDrawListSharedData shared_;
  ImDrawList list_{&shared_};
  ImDrawData data_;
  std::vector<Cached> sprites_;
  float ratio_ = 1;
  int frame_ = 0;
};

}  // namespace connect4
