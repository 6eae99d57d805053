#include <connect4/paint/canvas.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace connect4 {

std::span<const unsigned char> body_font();
std::span<const unsigned char> strong_font();
std::span<const unsigned char> title_font();

namespace {

// At this size ImGui reads a glyph's width without drawing it.
constexpr float measuring_size = 1000;
// Larger sprites are stretched: past this, making one costs more than its sharpness is worth.
constexpr int largest_sprite = 320;

template <typename Visit>
void for_each_code_point(std::string_view text, Visit visit) {
  for (std::size_t index = 0; index < text.size();) {
    unsigned int code_point = 0;
    index += ImTextCharFromUtf8(&code_point, &text[index], text.data() + text.size());
    visit(static_cast<ImWchar>(code_point));
  }
}

}  // namespace

Canvas::Canvas() {
  atlas_.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
  atlas_.RendererHasTextures = true;
  atlas_.TexMinWidth = atlas_.TexMinHeight = 512;
  atlas_.TexMaxWidth = atlas_.TexMaxHeight = 4096;
  const std::array files = {body_font(), strong_font(), title_font()};
  for (std::size_t index = 0; index < files.size(); ++index) {
    ImFontConfig config;
    config.FontData = const_cast<unsigned char*>(files[index].data());
    config.FontDataSize = static_cast<int>(files[index].size());
    config.FontDataOwnedByAtlas = false;
    // Loading with a negative size makes sizes mean the em, as in CSS. Left there, it would also scale
    // widths.
    config.SizePixels = -1;
    fonts_[index] = atlas_.AddFont(&config);
    atlas_.Sources.back().SizePixels = 0;
    fonts_[index]->FallbackChar = ' ';
  }
  ImFontAtlasAddDrawListSharedData(&atlas_, &shared_);
  shared_.InitialFlags = ImDrawListFlags_AntiAliasedFill | ImDrawListFlags_AntiAliasedLines;
  shared_.SetCircleTessellationMaxError(0.12F);
}

float Canvas::width(Font font, float size, std::string_view text) const {
  ImFontBaked* baked = fonts_[static_cast<std::size_t>(font)]->GetFontBaked(measuring_size);
  float total = 0;
  for_each_code_point(text, [&](ImWchar letter) { total += baked->GetCharAdvance(letter); });
  return total * size / measuring_size;
}

bool Canvas::has_glyphs(Font font, std::string_view text) const {
  bool all = true;
  for_each_code_point(text, [&](ImWchar letter) {
    all = all && fonts_[static_cast<std::size_t>(font)]->IsGlyphInFont(letter);
  });
  return all;
}

void Canvas::begin(float width, float height, float pixel_ratio) {
  ratio_ = pixel_ratio;
  opacity = 1;
  offset_y = 0;
  ImFontAtlasUpdateNewFrame(&atlas_, ++frame_, true);
  ImFontAtlasUpdateDrawListsSharedData(&atlas_);
  data_.Clear();
  data_.DisplaySize = to_device(Rect{0, 0, width, height}).Max;
  data_.FramebufferScale = {1, 1};
  data_.Textures = &atlas_.TexList;
  list_._ResetForNewFrame();
  list_.PushTexture(atlas_.TexRef);
  list_.PushClipRect({0, 0}, data_.DisplaySize);
}

ImDrawData& Canvas::finish() {
  forget_unused_sprites();
  data_.AddDrawList(&list_);
  data_.Valid = true;
  return data_;
}

ImRect Canvas::to_device(Rect rect) const {
  const auto snap = [&](float length) { return std::floor((length * ratio_) + 0.501F); };
  return {snap(rect.x), snap(rect.y + offset_y), snap(rect.right()), snap(rect.bottom() + offset_y)};
}

void Canvas::fill(Rect rect, float radius, Gradient gradient) {
  const ImRect place = to_device(rect);
  const int first = list_.VtxBuffer.Size;
  const ImU32 top = to_device(gradient.top);
  if (radius >= std::max(rect.w, rect.h) / 2) {
    list_.AddCircleFilled(place.GetCenter(), place.GetWidth() / 2, top);
  } else {
    list_.AddRectFilled(place.Min, place.Max, top, radius * ratio_);
  }
  if (const ImU32 bottom = to_device(gradient.bottom); bottom != top) {
    ImGui::ShadeVertsLinearColorGradientKeepAlpha(&list_, first, list_.VtxBuffer.Size, place.Min,
                                                  place.GetBL(), top, bottom);
  }
}

void Canvas::outline(Rect rect, float radius, float thickness, Colour colour) {
  const float pixels = std::max(std::round(thickness * ratio_), 1.0F);
  ImRect place = to_device(rect);
  place.Expand(-pixels / 2);
  const float corner = (radius * ratio_) - (pixels / 2);
  if (2 * corner + 2 >= std::max(place.GetWidth(), place.GetHeight())) {
    list_.AddCircle(place.GetCenter(), (place.GetWidth() / 2) + 0.5F, to_device(colour), 0, pixels);
    return;
  }
  list_.PathRect(place.Min, place.Max, corner);
  list_.PathStroke(to_device(colour), ImDrawFlags_Closed, pixels);
}

void Canvas::shadow(Rect rect, float blur, Colour colour) {
  // The quarters of a round blur go in the corners, and its middle lines stretch along the sides.
  const ImRect outer = to_device(rect.inset(-blur));
  const ImRect texture = texture_of({Sprite::Kind::blur}, 96);
  const float corner = std::min({2.4F * blur * ratio_, outer.GetWidth() / 2, outer.GetHeight() / 2});
  const std::array<ImVec2, 4> at = {outer.Min, outer.Min + ImVec2(corner, corner),
                                    outer.Max - ImVec2(corner, corner), outer.Max};
  const std::array<ImVec2, 4> from = {texture.Min, texture.GetCenter(), texture.GetCenter(), texture.Max};
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      if (row == 1 && column == 1) continue;
      quad({at[column].x, at[row].y, at[column + 1].x, at[row + 1].y},
           {from[column].x, from[row].y, from[column + 1].x, from[row + 1].y}, {colour, colour});
    }
  }
}

void Canvas::sprite(Rect rect, const Sprite& sprite, Gradient tint, float scale) {
  const int size = std::clamp(static_cast<int>(std::round(rect.w * ratio_)), 2, largest_sprite);
  ImRect place = to_device(rect.square(rect.w * scale));
  ImRect texture = texture_of(sprite, size);
  if (sprite.kind == Sprite::Kind::face || sprite.kind == Sprite::Kind::bevel) {
    // A stretched tile must not blend with the atlas around it, or seams would show.
    if (place.GetWidth() != static_cast<float>(size) || place.GetHeight() != static_cast<float>(size))
      texture.Expand(atlas_.TexUvScale * -0.5F);
  } else if (scale == 1 && size < largest_sprite) {
    place.Max = place.Min + ImVec2(static_cast<float>(size), static_cast<float>(size));
  }
  quad(place, texture, tint);
}

void Canvas::text(Rect line, std::string_view text, const Style& style, Colour colour) {
  // Both typefaces have capitals about 0.71 em high, and centring those is what looks centred.
  constexpr float capital_height = 0.71F;
  ImFont* font = fonts_[static_cast<std::size_t>(style.font)];
  const float size = std::max(std::floor((style.size * ratio_) + 0.2F), 1.0F);
  const ImRect place = to_device(line);
  const float spare = style.align == Align::centre ? place.GetWidth() - width(style.font, size, text) : 0;
  const float baseline =
      std::round((((line.y + offset_y) + (line.h / 2)) * ratio_) + (capital_height * size / 2));
  const ImVec2 start(std::round(place.Min.x + (spare / 2)), baseline - font->GetFontBaked(size)->Ascent);
  list_.AddText(font, size, start, to_device(colour), text.data(), text.data() + text.size());
}

ImRect Canvas::texture_of(const Sprite& sprite, int size) {
  ImFontAtlasRect area;
  const auto found = std::ranges::find_if(
      sprites_, [&](const Cached& cached) { return cached.size == size && cached.sprite == sprite; });
  if (found != sprites_.end()) {
    found->last_frame = frame_;
    atlas_.GetCustomRect(found->id, &area);
  } else if (const ImFontAtlasRectId id = atlas_.AddCustomRect(size, size, &area);
             id != ImFontAtlasRectId_Invalid) {
    sprites_.push_back({sprite, size, id, frame_});
    const int stride = atlas_.TexData->Width;
    auto* corner = static_cast<std::uint32_t*>(atlas_.TexData->GetPixelsAt(area.x, area.y));
    render(sprite, size, {corner, static_cast<std::size_t>(((size - 1) * stride) + size)}, stride);
  }
  return {area.uv0, area.uv1};
}

void Canvas::quad(const ImRect& place, const ImRect& texture, Gradient tint) {
  list_.PrimReserve(6, 4);
  list_.PrimRectUV(place.Min, place.Max, texture.Min, texture.Max, to_device(tint.top));
  list_.VtxBuffer[list_.VtxBuffer.Size - 2].col = list_.VtxBuffer.back().col = to_device(tint.bottom);
}

// Dragging a window's edge makes new sprites at every step. A few idle ones are worth keeping.
void Canvas::forget_unused_sprites() {
  constexpr int idle_pixel_limit = 4 * largest_sprite * largest_sprite;
  int idle_pixels = 0;
  for (const Cached& cached : sprites_)
    idle_pixels += cached.last_frame < frame_ ? cached.size * cached.size : 0;
  if (idle_pixels < idle_pixel_limit) return;
  std::erase_if(sprites_, [&](const Cached& cached) {
    if (cached.last_frame < frame_) atlas_.RemoveCustomRect(cached.id);
    return cached.last_frame < frame_;
  });
}

}  // namespace connect4
