#include <connect4/paint/easing.h>
#include <connect4/paint/painter.h>
#include <gtest/gtest.h>

#include <cmath>

#include "web/rig.h"
#include "web/scenarios.h"

namespace connect4 {
namespace {

// As WCAG 2.2 defines them.
float luminance(Colour colour) {
  const auto linear = [](float part) {
    return part <= 0.04045F ? part / 12.92F : std::pow((part + 0.055F) / 1.055F, 2.4F);
  };
  return (0.2126F * linear(colour.red)) + (0.7152F * linear(colour.green)) + (0.0722F * linear(colour.blue));
}

float contrast(Colour one, Colour two) {
  const float ratio = (luminance(one) + 0.05F) / (luminance(two) + 0.05F);
  return std::max(ratio, 1 / ratio);
}

float contrast(Colour ink, Gradient ground) {
  return std::min(contrast(ink, ground.top), contrast(ink, ground.bottom));
}

// The last surface painted under a node's centre.
Gradient ground_under(const Scene& scene, std::size_t index) {
  const Theme& theme = theme_for(scene.night);
  const Rect centre = scene.nodes[index].rect.square(0);
  Gradient ground = theme.ground;
  for (std::size_t lower = 0; lower <= index; ++lower) {
    const Rect rect = scene.nodes[lower].rect;
    const bool covers =
        centre.x > rect.x && centre.x < rect.right() && centre.y > rect.y && centre.y < rect.bottom();
    if (covers) ground = theme.fill(scene.nodes[lower].look).value_or(ground);
  }
  return ground;
}

TEST(Contrast, EveryWordAndIconStandsOutFromWhatItLiesOn) {
  const Canvas canvas;
  for (const bool night : {false, true}) {
    for (const Scenario& scenario : scenarios()) {
      const Scene scene =
          compose(scenario.state, {1280, 800, night, true, false, "https://example.org"}, {}, canvas);
      for (std::size_t index = 0; index < scene.nodes.size(); ++index) {
        const Node& node = scene.nodes[index];
        if (node.lines.empty() && node.icon == Icon::none) continue;
        EXPECT_GE(contrast(theme_for(night).ink(node.style.ink), ground_under(scene, index)),
                  node.lines.empty() ? 3 : 4.5)
            << scenario.name << ", night " << night << ", " << (node.lines.empty() ? "icon" : node.lines[0]);
      }
    }
  }
}

TEST(Contrast, DiscsMarksAndFocusStandOut) {
  for (const bool night : {false, true}) {
    SCOPED_TRACE(night);
    const Theme& theme = theme_for(night);
    for (const DiscColours& disc : theme.discs) {
      EXPECT_GE(contrast(disc.body, theme.hole), 3);
      EXPECT_GE(contrast(disc.body, theme.panel), 3);
      EXPECT_GE(contrast(disc.body, disc.emblem), 3);
    }
    EXPECT_GE(contrast(theme.on_board, theme.board), 3);
    EXPECT_GE(contrast(theme.on_board, theme.ground), 3);
    EXPECT_GE(contrast(theme.good, theme.board), 3);
    EXPECT_GE(contrast(theme.text, theme.ground), 3);
    EXPECT_GE(contrast(theme.muted, theme.card), 3);
    // A chosen option is told from the others by its fill.
    EXPECT_GE(contrast(theme.control, theme.primary), 3);
  }
}

TEST(Discs, DifferInShapeAsWellAsColour) {
  constexpr int size = 64;
  // Where each disc has its emblem: a diamond's point, and a ring's shoulder.
  const auto marked = [](const Sprite& sprite, int x, int y) {
    std::vector<std::uint32_t> pixels(size * size);
    render(sprite, size, pixels, size);
    const auto green = [&](int at) { return static_cast<int>((pixels[at] >> 8) & 0xff); };
    return std::abs(green((y * size) + x) - green((size * size / 2) + (size / 2))) > 50;
  };
  for (const bool night : {false, true}) {
    EXPECT_TRUE(marked({Sprite::Kind::disc, Side::second, night}, 47, 32));
    EXPECT_FALSE(marked({Sprite::Kind::disc, Side::first, night}, 47, 32));
    EXPECT_TRUE(marked({Sprite::Kind::disc, Side::first, night}, 40, 40));
  }
}

TEST(Motion, ADiscFallsBouncesAndRests) {
  for (int row = 0; row < row_count; ++row) {
    const double landed_ms = landing_ms(row);
    EXPECT_NEAR(drop_lift_cells(row, 0) + row, drop_height_cells, 1e-4);
    EXPECT_NEAR(drop_lift_cells(row, landed_ms), 0, 1e-4);
    EXPECT_NEAR(drop_lift_cells(row, 1.2 * landed_ms) / drop_lift_cells(row, 0), 0.04, 1e-3);
    EXPECT_EQ(drop_lift_cells(row, drop_ms), 0);
  }
}

TEST(Frames, AreWantedOnlyWhileSomethingMoves) {
  Canvas canvas;
  for (const bool reduced_motion : {false, true}) {
    Rig rig(board_against(Opponent::human), std::make_shared<std::string>(),
            {.reduced_motion = reduced_motion});
    const auto moving_after = [&](double delay_ms) {
      return paint(canvas, compose(rig.state, {}, {}, canvas), 1, rig.now_ms + delay_ms).moving;
    };
    EXPECT_FALSE(moving_after(0));
    rig.drop("1");
    EXPECT_EQ(moving_after(100), !reduced_motion);
    EXPECT_FALSE(moving_after(600));
    rig.drop("212121");
    EXPECT_EQ(moving_after(2000), !reduced_motion);
    EXPECT_FALSE(moving_after(4000));
  }
}

TEST(Frames, HoldAQuadForEveryLetter) {
  Canvas canvas;
  canvas.begin(200, 100, 2);
  canvas.text({0, 0, 200, 100}, "Four", {Font::strong, 20}, white);
  EXPECT_EQ(canvas.finish().TotalVtxCount, 4 * 4);
}

TEST(Frames, ResizingDoesNotGrowTheTextureWithoutEnd) {
  Canvas canvas;
  int index = 0;
  for (const Scenario& scenario : scenarios()) {
    const auto side = static_cast<float>(500 + (5 * index++));
    const Frame frame =
        paint(canvas, compose(scenario.state, {side, side, false, true, false, ""}, {}, canvas), 1.5F, 0);
    EXPECT_GT(frame.draw_data->TotalVtxCount, 400);
  }
  EXPECT_LE(canvas.atlas().TexData->Width * canvas.atlas().TexData->Height, 2048 * 1024);
}

}  // namespace
}  // namespace connect4
