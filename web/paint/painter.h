// Scene and time in, ImGui draw lists out.
#pragma once

#include <connect4/paint/canvas.h>

namespace connect4 {

struct Frame {
  ImDrawData* draw_data = nullptr;
  // A later frame would differ.
  bool moving = false;
};

Frame paint(Canvas& canvas, const Scene& scene, float pixel_ratio, double now_ms);

}  // namespace connect4
