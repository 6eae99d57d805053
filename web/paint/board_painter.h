// The board and all that moves on it.
#pragma once

#include <connect4/paint/canvas.h>

namespace connect4 {

// `grid` is the 7 by 6 cells. Returns whether something is still moving.
bool paint_board(Canvas& canvas, const Scene& scene, Rect grid, double now_ms);
// It goes over everything else.
void paint_celebration(Canvas& canvas, const Scene& scene, Rect grid, double now_ms);
void paint_small_board(Canvas& canvas, const Theme& theme, Rect rect, const Position& discs);

}  // namespace connect4
