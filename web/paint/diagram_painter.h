// A diagram as SVG paths. They need no canvas, cost little to keep, and print sharp.
#pragma once

#include <connect4/view/diagram.h>

#include <string>
#include <vector>

namespace connect4 {

// Its colours are CSS, and its stroke has round ends and corners.
struct Path {
  std::string data;
  std::string fill;
  std::string stroke;
  float width = 0;
};

// In painting order.
std::vector<Path> paint_diagram(const Diagram& diagram, const Scene& scene);

}  // namespace connect4
