// A curve through some numbers, with the two ends of its scale beside it.
#pragma once

#include <connect4/view/composer.h>

#include <span>
#include <string>

namespace connect4 {

struct ScaleEnd {
  int value = 0;
  std::string label;
};

void add_chart(Composer& out, Rect rect, std::span<const int> values, const ScaleEnd& bottom,
               const ScaleEnd& top);

}  // namespace connect4
