#include <connect4/game/text.h>
#include <connect4/paint/strokes.h>
#include <connect4/paint/theme.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <numbers>
#include <optional>

namespace connect4 {
namespace {

// In pixels.
struct PenPlace {
  float x;
  float y;
};

// It visits only the pixels near the segment, since a screen's first frame waits for all its icons.
void draw_segment(std::vector<float>& coverage, int size, PenPlace from, PenPlace to, float pen_radius) {
  const float reach = pen_radius + 0.5F;
  const auto index_at = [&](float place) { return std::clamp(static_cast<int>(place), 0, size - 1); };
  const int left = index_at(std::min(from.x, to.x) - reach);
  const int right = index_at(std::max(from.x, to.x) + reach);
  const int bottom = index_at(std::max(from.y, to.y) + reach);
  const float run_x = to.x - from.x;
  const float run_y = to.y - from.y;
  const float per_length = 1 / ((run_x * run_x) + (run_y * run_y) + 1e-6F);
  for (int row = index_at(std::min(from.y, to.y) - reach); row <= bottom; ++row) {
    for (int column = left; column <= right; ++column) {
      float& covered = coverage[(row * size) + column];
      if (covered == 1) continue;
      const float off_x = static_cast<float>(column) + 0.5F - from.x;
      const float off_y = static_cast<float>(row) + 0.5F - from.y;
      const float along = saturated(((off_x * run_x) + (off_y * run_y)) * per_length);
      const float gap_x = off_x - (along * run_x);
      const float gap_y = off_y - (along * run_y);
      const float inside = reach - std::sqrt((gap_x * gap_x) + (gap_y * gap_y));
      if (inside > covered) covered = saturated(inside);
    }
  }
}

}  // namespace

std::vector<float> coverage_of(Strokes strokes, int size) {
  assert(size > 0);
  constexpr int arc_steps = 18;
  const float scale = static_cast<float>(size) / 24;
  std::vector<float> coverage(static_cast<std::size_t>(size * size));
  for (const std::string_view stroke : split(strokes.path, ";")) {
    std::optional<PenPlace> pen;
    for (const std::string_view step : split(stroke, " ")) {
      std::array<float, 5> numbers{};
      std::size_t count = 0;
      for (const std::string_view number : split(step, ","))
        numbers[count++] = static_cast<float>(parse_integer<int>(number).value_or(0));
      const auto [x, y, radius, from, to] = numbers;
      for (int part = 0; part <= (radius > 0 ? arc_steps : 0); ++part) {
        const float angle =
            (from + ((to - from) * static_cast<float>(part) / arc_steps)) * std::numbers::pi_v<float> / 180;
        const PenPlace next{(x + (radius * std::cos(angle))) * scale,
                            (y + (radius * std::sin(angle))) * scale};
        if (pen) draw_segment(coverage, size, *pen, next, strokes.pen_radius * scale);
        pen = next;
      }
    }
  }
  return coverage;
}

}  // namespace connect4
