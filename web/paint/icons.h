// The icons, as strokes with round ends.
#pragma once

#include <connect4/view/scene.h>

#include <string_view>
#include <vector>

namespace connect4 {

class IconShape {
 public:
  explicit IconShape(Icon icon);
  // On a 24-unit grid. ";" lifts the pen. "x,y" draws to a point, and "x,y,radius,from,to" draws an arc about
  // it, in degrees clockwise from the right.
  IconShape(std::string_view path, float half_width);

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
