// Paints the board: the discs behind its face, and the lights of a win in front.
#pragma once

#include <connect4/paint/canvas.h>

namespace connect4 {

// Returns whether anything on it is still moving.
bool paint_board(Canvas& canvas, const Scene& scene, Rect grid, double now_ms);

// Still and flat, for a list of games. It fills the rectangle, which is 7 by 6.
void paint_small_board(Canvas& canvas, const Theme& theme, Rect rect, const Position& discs);

}  // namespace connect4
