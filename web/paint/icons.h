// The icons, as strokes with round ends.
#pragma once

#include <connect4/view/scene.h>

#include <vector>

namespace connect4 {

class IconShape {
 public:
  explicit IconShape(Icon icon);

  // To the edge of the nearest stroke, negative inside it. The icon spans -1 to 1.
  float distance(float x, float y) const;

 private:
  struct Vertex {
    float x;
    float y;
    bool joined;
  };

  std::vector<Vertex> vertices_;
  float half_width_;
};

}  // namespace connect4
