// What bursts from a winning line.
#pragma once

#include <connect4/paint/canvas.h>

namespace connect4 {

// Each piece's flight follows from its number and the time alone. `from` is the middle of the line, and
// `reach` the board's width.
void paint_confetti(Canvas& canvas, ImVec2 from, float reach, double elapsed_ms);

}  // namespace connect4
