// The icons, as strokes.
#pragma once

#include <connect4/paint/strokes.h>
#include <connect4/view/scene.h>

namespace connect4 {

Strokes strokes_of(Icon icon);

}  // namespace connect4
