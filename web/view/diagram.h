// A diagram's scene: the table that reads its board out, in units that the page scales to its box.
#pragma once

#include <connect4/app/diagram.h>
#include <connect4/view/view.h>

namespace connect4 {

inline constexpr float diagram_cell = 100;

Scene compose_diagram(const Diagram& diagram, const Viewport& viewport, const Locale& locale,
                      const TextMeasure& measure);

}  // namespace connect4
