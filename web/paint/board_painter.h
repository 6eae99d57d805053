// Paints the board: the discs behind its face, and the lights of a win in front.
#pragma once

#include <connect4/paint/canvas.h>

namespace connect4 {

// Returns whether anything on it is still moving.
bool paint_board(Canvas& canvas, const Scene& scene, Rect grid, double now_ms);

}  // namespace connect4
