// What ImGui needs around a draw list: a font atlas, and the beginning and end of a frame.
#pragma once

#include <imgui.h>

#include <memory>

namespace connect4 {

// Several may live at once.
class DrawContext {
 public:
  DrawContext();
  DrawContext(const DrawContext&) = delete;
  DrawContext& operator=(const DrawContext&) = delete;
  ~DrawContext();

  ImFontAtlas& atlas() const;
  // An empty list, for a frame of this many device pixels.
  ImDrawList& begin(ImVec2 size);
  ImDrawData& finish();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace connect4
