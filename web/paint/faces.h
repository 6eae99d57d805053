// The opponents' faces, each a head, its eyes and a few strokes.
#pragma once

#include <connect4/paint/theme.h>

#include <vector>

namespace connect4 {

class FacePicture {
 public:
  // In a square of `size` pixels.
  FacePicture(Face face, int size);

  // Pixels count row by row. `y` runs from -1 at the top to 1 at the bottom.
  Colour pixel(int index, float y) const;

 private:
  Colour colour_;
  std::vector<float> head_, ears_, patches_, eyes_, lines_;
};

}  // namespace connect4
