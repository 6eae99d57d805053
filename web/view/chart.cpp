#include <connect4/view/chart.h>

#include <cassert>

namespace connect4 {

void add_chart(Composer& out, Rect rect, std::span<const int> values, const ScaleEnd& bottom,
               const ScaleEnd& top) {
  assert(!values.empty() && bottom.value < top.value);
  const Style style{Font::body, out.metrics.small(), Ink::muted};
  const float line_h = style.size * line_spacing;
  Rect scale = rect.cut_left(out.text_width(top.label, style) + 2, 4);
  out.add_text(scale.cut_top(line_h, scale.h - (2 * line_h)), top.label, style);
  out.add_text(scale, bottom.label, style);
  std::vector<float>& heights = out.decorate(rect.inset(4, line_h / 2), Look::curve).heights;
  for (const int value : values)
    heights.push_back(static_cast<float>(value - bottom.value) /
                      static_cast<float>(top.value - bottom.value));
  // A curve needs two ends.
  if (values.size() == 1) heights.push_back(heights[0]);
}

}  // namespace connect4
