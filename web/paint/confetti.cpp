#include <connect4/game/random.h>
#include <connect4/paint/confetti.h>
#include <connect4/paint/easing.h>

#include <array>
#include <cmath>

namespace connect4 {

void paint_confetti(Canvas& canvas, ImVec2 from, float reach, double elapsed_ms) {
  constexpr int piece_count = 110;
  constexpr std::array<Colour, 6> colours = {0xffffff, 0xff5a52, 0xffe14d, 0x5ee89a, 0x7fdcff, 0xff9de0};
  if (elapsed_ms <= 0 || elapsed_ms >= celebration_ms) return;
  const auto seconds = static_cast<float>(elapsed_ms / 1000);
  const float opacity = 1 - progress(elapsed_ms, 0.65 * celebration_ms, 0.35 * celebration_ms);
  // The air soon takes away the speed of the burst, and then they sink at a steady pace.
  const float burst = 1 - (1 / ((1 + (3 * seconds)) * (1 + (3 * seconds))));
  Random random(1);
  const auto between = [&](float least, float most) {
    return least + ((most - least) * static_cast<float>(random.below(1000)) / 1000);
  };
  for (int piece = 0; piece < piece_count; ++piece) {
    const float lift = between(0.1F, 1);
    const float spread = between(-1, 1) * (0.35F + (0.4F * lift));
    const float sink = between(0.3F, 0.5F) * (seconds - (0.3F * burst));
    const float turn = std::sin((seconds * between(6, 14)) + static_cast<float>(piece));
    const Rect centre{from.x + (reach * ((spread * burst) + (0.008F * turn))),
                      from.y + (reach * (sink - (0.8F * lift * burst)))};
    const float size = reach * between(0.014F, 0.026F);
    canvas.fill(centre.centred(size, size * (0.3F + (0.7F * std::abs(turn)))), 0,
                colours[piece % colours.size()].faded(opacity));
  }
}

}  // namespace connect4
