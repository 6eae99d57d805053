// Lines drawn with a round pen, of which the icons and the faces are made.
#pragma once

#include <string_view>
#include <vector>

namespace connect4 {

struct Strokes {
  // On a 24-unit grid. ";" lifts the pen. "x,y" draws to a point, and "x,y,radius,from,to" draws an arc about
  // it, in degrees clockwise from the right.
  std::string_view path;
  float pen_radius = 0;
};

// How much of each pixel they cover, from 0 to 1, row by row, in a square of `size` pixels.
std::vector<float> coverage_of(Strokes strokes, int size);

}  // namespace connect4
