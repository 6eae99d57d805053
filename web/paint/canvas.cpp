#include <connect4/game/text.h>
#include <connect4/paint/canvas.h>
#include <connect4/store/fields.h>

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>
#include <numbers>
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
// Ten are made for one frame of the ladder.
constexpr int largest_face = 128;

// Bytes that are not UTF-8, and characters past ImGui's 16 bits, come as the replacement character.
template <typename Visit>
void for_each_code_point(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    const auto first = static_cast<unsigned char>(character[0]);
    const auto ones = static_cast<std::size_t>(std::countl_one(first));
    unsigned int code_point = first & (0xffU >> ones);
    for (std::size_t index = 1; index < character.size(); ++index)
      code_point = (code_point << 6) | (static_cast<unsigned char>(character[index]) & 0x3fU);
    const bool whole = ones == 0 || ((ones == 2 || ones == 3) && character.size() == ones);
    visit(static_cast<ImWchar>(whole ? code_point : IM_UNICODE_CODEPOINT_INVALID));
  }
}

ImFont* add_font(ImFontAtlas& atlas, std::size_t index, std::string added = "") {
  constexpr std::array built_in = {body_font, strong_font, title_font};
  const std::span<const unsigned char> file = built_in[index]();
  ImFontConfig config;
  config.FontData = const_cast<unsigned char*>(file.data());
  config.FontDataSize = static_cast<int>(file.size());
  config.FontDataOwnedByAtlas = false;
  // A negative size makes sizes mean the em, as in CSS. ImGui divides the limit on a glyph's width by it,
  // so that has to be negative too.
  config.SizePixels = -1;
  config.GlyphMaxAdvanceX = -4;
  ImFont* font = atlas.AddFont(&config);
  font->FallbackChar = ' ';
  config.MergeMode = true;
  config.FontData = added.data();
  config.FontDataSize = static_cast<int>(added.size());
  if (!added.empty()) atlas.AddFont(&config);
  return font;
}

}  // namespace

Canvas::Canvas() {
  atlas().Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
  atlas().TexMinWidth = atlas().TexMinHeight = 512;
  atlas().TexMaxWidth = atlas().TexMaxHeight = 4096;
  for (std::size_t index = 0; index < fonts_.size(); ++index) fonts_[index] = add_font(atlas(), index);
}

// New fonts, because one remembers which glyphs it lacked. The old ones are a few kilobytes, and stay.
void Canvas::use_letters_of(const Catalogue& words) {
  assert(list_ == nullptr);
  for (std::size_t index = 0; index < fonts_.size(); ++index)
    fonts_[index] = add_font(atlas(), index, from_hex(words.added_font(index)));
}

float Canvas::width(Font font, float size, std::string_view text) const {
  ImFontBaked* baked = fonts_[static_cast<std::size_t>(font)]->GetFontBaked(measuring_size);
  float total = 0;
  for_each_code_point(text, [&](ImWchar letter) {
    // The first time that ImGui looks for a missing glyph it answers 0, and after that the blank's width.
    const float advance = baked->GetCharAdvance(letter);
    total += advance > 0 ? advance : baked->GetCharAdvance(letter);
  });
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
  assert(list_ == nullptr && width >= 0 && height >= 0 && pixel_ratio > 0);
  pixel_ratio_ = pixel_ratio;
  opacity = 1;
  offset_y = 0;
  ++frame_;
  list_ = &context_.begin(to_device(Rect{0, 0, width, height}).max);
}

ImDrawData& Canvas::finish() {
  assert(list_ != nullptr);
  list_ = nullptr;
  forget_unused_sprites();
  return context_.finish();
}

Canvas::Box Canvas::to_device(Rect rect) const {
  const auto snap = [&](float length) { return std::floor((length * pixel_ratio_) + 0.501F); };
  return {{snap(rect.x), snap(rect.y + offset_y)}, {snap(rect.right()), snap(rect.bottom() + offset_y)}};
}

void Canvas::fill(Rect rect, float radius, Gradient gradient) {
  const Box place = to_device(rect);
  const int first = list_->VtxBuffer.Size;
  const ImU32 top = to_device(gradient.top);
  if (radius >= std::max(rect.w, rect.h) / 2) {
    list_->AddCircleFilled(place.centre(), place.width() / 2, top);
  } else {
    list_->AddRectFilled(place.min, place.max, top, radius * pixel_ratio_);
  }
  if (to_device(gradient.bottom) != top) shade(first, place, gradient);
}

// Each vertex keeps its alpha, which is what smooths the shape's edge.
void Canvas::shade(int first_vertex, const Box& place, Gradient gradient) {
  for (int index = first_vertex; index < list_->VtxBuffer.Size; ++index) {
    ImDrawVert& vertex = list_->VtxBuffer[index];
    const float depth = std::clamp((vertex.pos.y - place.min.y) / std::max(place.height(), 1.0F), 0.0F, 1.0F);
    vertex.col = (gradient.at(depth).packed() & ~IM_COL32_A_MASK) | (vertex.col & IM_COL32_A_MASK);
  }
}

void Canvas::outline(Rect rect, float radius, float thickness, Colour colour) {
  const float pixels = std::max(std::round(thickness * pixel_ratio_), 1.0F);
  const Box place = to_device(rect).inset({pixels / 2, pixels / 2});
  const float corner = (radius * pixel_ratio_) - (pixels / 2);
  if (2 * corner + 2 >= std::max(place.width(), place.height())) {
    list_->AddCircle(place.centre(), (place.width() / 2) + 0.5F, to_device(colour), 0, pixels);
    return;
  }
  list_->PathRect(place.min, place.max, corner);
  list_->PathStroke(to_device(colour), ImDrawFlags_Closed, pixels);
}

void Canvas::line(ImVec2 from, ImVec2 to, float thickness, Colour colour) {
  constexpr float quarter_turn = std::numbers::pi_v<float> / 2;
  const float angle = std::atan2(to.y - from.y, to.x - from.x);
  const auto add_end = [&](ImVec2 end, float facing) {
    list_->PathArcTo((end + ImVec2(0, offset_y)) * pixel_ratio_, thickness * pixel_ratio_ / 2,
                     facing - quarter_turn, facing + quarter_turn, 8);
  };
  add_end(to, angle);
  add_end(from, angle + (2 * quarter_turn));
  list_->PathFillConvex(to_device(colour));
}

void Canvas::vignette(Rect rect, Gradient gradient) {
  constexpr int steps = 14;
  const auto colour_at = [&](int column, int row) {
    const float x = (2.0F * static_cast<float>(column) / steps) - 1;
    const float y = (2.0F * static_cast<float>(row) / steps) - 1;
    return to_device(gradient.at(((x * x) + (y * y)) / 2));
  };
  for (int row = 0; row < steps; ++row) {
    for (int column = 0; column < steps; ++column) {
      const Box place = to_device(rect.column(column, steps).row(row, steps));
      list_->AddRectFilledMultiColor(place.min, place.max, colour_at(column, row), colour_at(column + 1, row),
                                     colour_at(column + 1, row + 1), colour_at(column, row + 1));
    }
  }
}

void Canvas::shadow(Rect rect, float blur, Colour colour) {
  // The quarters of a round blur go in the corners, and its middle lines stretch along the sides.
  const Box outer = to_device(rect.inset(-blur));
  const Box texture = texture_of({Sprite::Kind::blur}, 96);
  const float corner = std::min({2.4F * blur * pixel_ratio_, outer.width() / 2, outer.height() / 2});
  const std::array<ImVec2, 4> at = {outer.min, outer.min + ImVec2(corner, corner),
                                    outer.max - ImVec2(corner, corner), outer.max};
  const std::array<ImVec2, 4> from = {texture.min, texture.centre(), texture.centre(), texture.max};
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      if (row == 1 && column == 1) continue;
      quad({{at[column].x, at[row].y}, {at[column + 1].x, at[row + 1].y}},
           {{from[column].x, from[row].y}, {from[column + 1].x, from[row + 1].y}}, {colour, colour});
    }
  }
}

void Canvas::sprite(Rect rect, const Sprite& sprite, Gradient tint, float scale) {
  const int shown_size = std::max(static_cast<int>(std::round(rect.w * pixel_ratio_)), 2);
  const int size = std::min(shown_size, sprite.kind == Sprite::Kind::face ? largest_face : largest_sprite);
  Box place = to_device(rect.square(rect.w * scale));
  Box texture = texture_of(sprite, size);
  if (sprite.kind == Sprite::Kind::tile || sprite.kind == Sprite::Kind::bevel) {
    // A stretched tile must not blend with the atlas around it, or seams would show.
    if (place.width() != static_cast<float>(size) || place.height() != static_cast<float>(size))
      texture = texture.inset((texture.max - texture.min) * (0.5F / static_cast<float>(size)));
  } else if (scale == 1 && size == shown_size) {
    place.max = place.min + ImVec2(static_cast<float>(size), static_cast<float>(size));
  }
  quad(place, texture, tint);
}

void Canvas::text(Rect line, std::string_view text, const Style& style, Colour colour) {
  // Both typefaces have capitals about 0.71 em high, and centring those is what looks centred.
  constexpr float capital_height = 0.71F;
  ImFont* font = fonts_[static_cast<std::size_t>(style.font)];
  const float size = std::max(std::floor((style.size * pixel_ratio_) + 0.2F), 1.0F);
  const Box place = to_device(line);
  const float spare = style.align == Align::centre ? place.width() - width(style.font, size, text) : 0;
  const float baseline =
      std::round((((line.y + offset_y) + (line.h / 2)) * pixel_ratio_) + (capital_height * size / 2));
  const ImVec2 start(std::round(place.min.x + (spare / 2)), baseline - font->GetFontBaked(size)->Ascent);
  list_->AddText(font, size, start, to_device(colour), text.data(), text.data() + text.size());
}

Canvas::Box Canvas::texture_of(const Sprite& sprite, int size) {
  ImFontAtlasRect area;
  const auto found = std::ranges::find_if(
      sprites_, [&](const AtlasEntry& entry) { return entry.size == size && entry.sprite == sprite; });
  if (found != sprites_.end()) {
    found->last_frame = frame_;
    atlas().GetCustomRect(found->id, &area);
  } else if (const ImFontAtlasRectId id = atlas().AddCustomRect(size, size, &area);
             id != ImFontAtlasRectId_Invalid) {
    sprites_.push_back({sprite, size, id, frame_});
    const int stride = atlas().TexData->Width;
    auto* corner = static_cast<std::uint32_t*>(atlas().TexData->GetPixelsAt(area.x, area.y));
    render(sprite, size, {corner, static_cast<std::size_t>(((size - 1) * stride) + size)}, stride);
  }
  return {area.uv0, area.uv1};
}

void Canvas::quad(const Box& place, const Box& texture, Gradient tint) {
  list_->PrimReserve(6, 4);
  list_->PrimRectUV(place.min, place.max, texture.min, texture.max, to_device(tint.top));
  list_->VtxBuffer[list_->VtxBuffer.Size - 2].col = list_->VtxBuffer.back().col = to_device(tint.bottom);
}

// Dragging a window's edge makes new sprites at every step. A few idle ones are worth keeping.
void Canvas::forget_unused_sprites() {
  constexpr int idle_pixel_limit = 4 * largest_sprite * largest_sprite;
  int idle_pixels = 0;
  for (const AtlasEntry& entry : sprites_)
    idle_pixels += entry.last_frame < frame_ ? entry.size * entry.size : 0;
  if (idle_pixels < idle_pixel_limit) return;
  std::erase_if(sprites_, [&](const AtlasEntry& entry) {
    if (entry.last_frame < frame_) atlas().RemoveCustomRect(entry.id);
    return entry.last_frame < frame_;
  });
}

}  // namespace connect4
