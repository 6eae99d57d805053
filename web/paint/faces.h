// The opponents' faces, each a head, its eyes and a few strokes.
#pragma once

#include <connect4/paint/icons.h>
#include <connect4/paint/theme.h>

namespace connect4 {

class FaceShape {
 public:
  explicit FaceShape(Face face);

  // The face spans -1 to 1.
  Colour pixel(float x, float y, float pixel_width) const;

 private:
  Colour colour_;
  IconShape head_, ears_, patches_, eyes_, lines_;
};

}  // namespace connect4
