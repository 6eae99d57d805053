#include <connect4/paint/easing.h>
#include <connect4/paint/painter.h>
#include <connect4/paint/strokes.h>
#include <gtest/gtest.h>

#include <cfloat>
#include <cmath>
#include <numbers>
#include <numeric>
#include <set>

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
  ThemeFinder themes(scene.night);
  Gradient ground = theme_for(scene.night).ground;
  for (std::size_t lower = 0; lower <= index; ++lower) {
    const Theme& theme = themes.next(scene.nodes[lower]);
    if (scene.nodes[lower].rect.holds_centre_of(scene.nodes[index].rect))
      ground = theme.fill(scene.nodes[lower].look).value_or(ground);
  }
  return ground;
}

TEST(Contrast, EveryWordAndIconStandsOutFromWhatItLiesOn) {
  const Canvas canvas;
  for (const bool night : {false, true}) {
    for (const Scenario& scenario : scenarios()) {
      const Scene scene = scene_of(
          scenario.state,
          {.width = 1280, .height = 800, .dark = night, .hover = true, .source_url = "https://example.org"},
          canvas);
      ThemeFinder themes(night);
      for (std::size_t index = 0; index < scene.nodes.size(); ++index) {
        const Node& node = scene.nodes[index];
        const Theme& theme = themes.next(node);
        if (node.lines.empty() && node.icon == Icon::none) continue;
        EXPECT_GE(contrast(theme.ink(node.style.ink), ground_under(scene, index)),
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
    const Theme& ground = ground_theme_for(night);
    for (const DiscColours& disc : theme.discs) {
      // No blue stands out from both red and black. So by day a disc stands out from the yellow around it,
      // its emblem from an empty hole, and off the board its white edge from the panel.
      EXPECT_GE(contrast(disc.body, night ? theme.hole : theme.board), 3);
      EXPECT_GE(contrast(night ? disc.body : disc.emblem, theme.hole), 3);
      EXPECT_GE(contrast(night ? disc.body : white, ground.panel), 3);
      EXPECT_GE(contrast(disc.body, theme.panel), 3);
      EXPECT_GE(contrast(disc.body, disc.emblem), 3);
    }
    EXPECT_GE(contrast(theme.on_board, theme.board), 3);
    EXPECT_GE(contrast(theme.board_title, theme.board.bottom), 3);
    EXPECT_GE(contrast(theme.good, theme.board), 3);
    EXPECT_GE(contrast(ground.text, ground.ground), 3);
    EXPECT_GE(contrast(theme.muted, theme.card), 3);
    // A chosen option is told from the others by its fill.
    for (const Theme* each : {&theme, &ground}) EXPECT_GE(contrast(each->control, each->primary), 3);
  }
}

std::vector<std::uint32_t> pixels_of(const Sprite& sprite, int size) {
  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(size * size));
  render(sprite, size, pixels, size);
  return pixels;
}

Colour unpacked(std::uint32_t pixel) {
  const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(pixel);
  return {parts.x, parts.y, parts.z, parts.w};
}

// From the centre, of each solid pixel that stands out from the disc's body by lightness alone.
std::vector<float> emblem_distances(Side side, bool night) {
  constexpr int size = 64;
  const std::vector pixels = pixels_of({Sprite::Kind::disc, side, night}, size);
  const auto from_centre = [](int index) { return static_cast<float>(index) - ((size - 1) / 2.0F); };
  std::vector<float> distances;
  for (int index = 0; index < size * size; ++index) {
    const Colour colour = unpacked(pixels[index]);
    if (colour.alpha == 1 && contrast(colour, theme_for(night).disc(side).body) >= 2.5F)
      distances.push_back(std::hypot(from_centre(index % size), from_centre(index / size)));
  }
  return distances;
}

TEST(Discs, BearARoundAndAPointedEmblemThatShowWithoutColour) {
  for (const bool night : {false, true}) {
    const std::vector ring = emblem_distances(Side::first, night);
    const std::vector diamond = emblem_distances(Side::second, night);
    ASSERT_GT(std::min(ring.size(), diamond.size()), 100U);
    // A square's corners are √2 times as far out as its sides.
    EXPECT_LT(std::ranges::max(ring) / std::ranges::min(ring), 1.3F);
    EXPECT_GT(std::ranges::max(diamond) / std::ranges::min(diamond), 1.41F);
  }
}

TEST(Strokes, CoverTheAreaThatThePenPassesOver) {
  constexpr float pi = std::numbers::pi_v<float>;
  for (const int size : {24, 61}) {
    const auto area = [size](Strokes strokes) {
      const std::vector coverage = coverage_of(strokes, size);
      return std::accumulate(coverage.begin(), coverage.end(), 0.0F) * 24 * 24 /
             static_cast<float>(size * size);
    };
    EXPECT_NEAR(area({"12,12 12,12", 5}), 25 * pi, 1);
    EXPECT_NEAR(area({"4,4 10,12;10,12 4,4", 2}), (10 * 4) + (4 * pi), 1);
    EXPECT_NEAR(area({"12,12,8,0,360", 1}), 2 * pi * 8 * 2, 2);
    // Three quarters of this dot lie outside the picture.
    EXPECT_NEAR(area({"24,0 24,0", 6}), 9 * pi, 1);
  }
}

TEST(Icons, EachHasAPictureOfItsOwn) {
  std::set<std::vector<std::uint32_t>> pictures;
  for (int icon = 0; icon <= static_cast<int>(Icon::mute); ++icon) {
    const Sprite sprite{.kind = Sprite::Kind::icon, .icon = static_cast<Icon>(icon)};
    EXPECT_TRUE(pictures.insert(pixels_of(sprite, 24)).second) << icon;
  }
}

TEST(Faces, EachOpponentHasOneOfItsOwn) {
  std::set pictures = {pixels_of({.kind = Sprite::Kind::face}, 32)};
  for (const Contender& contender : ladder())
    EXPECT_TRUE(pictures.insert(pixels_of({.kind = Sprite::Kind::face, .face = contender.face}, 32)).second);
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
    Rig rig(two_people, {.surroundings = {.reduced_motion = reduced_motion}});
    const auto moving_after = [&](double delay_ms) {
      return paint(canvas, scene_of(rig.state, {}, canvas), 1, rig.now_ms + delay_ms).moving;
    };
    EXPECT_FALSE(moving_after(0));
    rig.drop("1");
    EXPECT_EQ(moving_after(100), !reduced_motion);
    EXPECT_FALSE(moving_after(700));
    rig.drop("212121");
    EXPECT_EQ(moving_after(2000), !reduced_motion);
    EXPECT_FALSE(moving_after(4000));
    rig.wait(4000);
    rig.act(Restart{});
    EXPECT_EQ(moving_after(300), !reduced_motion);
    EXPECT_TRUE(rig.state.screen().accepts_moves(rig.state.app));
    EXPECT_FALSE(moving_after(800));
  }
}

// Around all that a frame draws in one colour.
Rect bounds_of(const ImDrawData& frame, Colour colour) {
  ImVec2 least(FLT_MAX, FLT_MAX);
  ImVec2 most = -least;
  for (const ImDrawVert& vertex : frame.CmdLists[0]->VtxBuffer) {
    if (vertex.col != colour.packed()) continue;
    least = {std::min(least.x, vertex.pos.x), std::min(least.y, vertex.pos.y)};
    most = {std::max(most.x, vertex.pos.x), std::max(most.y, vertex.pos.y)};
  }
  return {least.x, least.y, most.x - least.x, most.y - least.y};
}

Rect ink_of(Canvas& canvas, std::string_view text, float pixel_ratio = 1) {
  canvas.begin(200, 100, pixel_ratio);
  canvas.text({0, 0, 200, 100}, text, {Font::strong, 20}, white);
  return bounds_of(canvas.finish(), white).scaled(1 / pixel_ratio);
}

TEST(Text, IsDrawnCentredAndAsWideAsItMeasures) {
  Canvas canvas;
  const float width = canvas.width(Font::strong, 20, "WAVY");
  for (const float pixel_ratio : {1.0F, 1.5F, 3.0F}) {
    const Rect ink = ink_of(canvas, "WAVY", pixel_ratio);
    EXPECT_NEAR(ink.w, width, 2);
    EXPECT_NEAR(ink.centre_x(), 100, 1);
    EXPECT_NEAR(ink.centre_y(), 50, 1);
    EXPECT_EQ(canvas.width(Font::strong, 20, "WAVY"), width);
  }
}

TEST(Text, HasABlankForWhatTheFontLacks) {
  Canvas canvas;
  // Two, three and four bytes long, and a stray byte.
  for (const std::string missing : {"ж", "四", "🙂", "\xff"}) {
    SCOPED_TRACE(missing);
    EXPECT_FALSE(canvas.has_glyphs(Font::strong, missing));
    EXPECT_EQ(canvas.width(Font::strong, 20, "A" + missing), canvas.width(Font::strong, 20, "A "));
    EXPECT_EQ(ink_of(canvas, "A" + missing + "BCD"), ink_of(canvas, "A BCD"));
  }
  const std::string_view cut_short = std::string_view("A四").substr(0, 3);
  EXPECT_EQ(ink_of(canvas, cut_short), ink_of(canvas, "A "));
  EXPECT_TRUE(canvas.has_glyphs(Font::body, "1 · 2 → 3…"));
  EXPECT_EQ(canvas.width(Font::body, 20, {}), 0);
}

TEST(Canvases, DrawSideBySide) {
  Canvas one;
  one.begin(100, 100, 1);
  one.fill({10, 10, 20, 20}, 0, white);
  {
    Canvas other;
    EXPECT_GT(ink_of(other, "Four").w, 0);
  }
  one.fill({40, 40, 20, 20}, 0, white);
  EXPECT_EQ(bounds_of(one.finish(), white), (Rect{10, 10, 50, 50}));
}

TEST(SmallBoard, ShowsEachDiscInItsCell) {
  Canvas canvas;
  const Theme& theme = theme_for(false);
  for (const float width : {35.0F, 100.0F}) {
    const Rect rect{10, 20, width, width * row_count / column_count};
    Scene scene;
    scene.width = scene.height = 200;
    scene.nodes = {{.rect = rect, .look = Look::small_board, .discs = Position().after(0).after(6)}};
    const Frame frame = paint(canvas, scene, 2, 0);
    EXPECT_FALSE(frame.moving);
    for (const auto& [side, column] : {std::pair(Side::first, 0), std::pair(Side::second, 6)}) {
      const Rect disc = bounds_of(*frame.draw_data, theme.disc(side).body).scaled(0.5F);
      const Rect cell = cell_rect(rect, column, 0);
      EXPECT_NEAR(disc.centre_x(), cell.centre_x(), cell.w / 3);
      EXPECT_NEAR(disc.centre_y(), cell.centre_y(), cell.w / 3);
      EXPECT_NEAR(disc.w, cell.w, cell.w / 3);
    }
  }
}

TEST(Frames, ResizingDoesNotGrowTheTextureWithoutEnd) {
  Canvas canvas;
  int index = 0;
  for (const Scenario& scenario : scenarios()) {
    const auto side = static_cast<float>(500 + (5 * index++));
    paint(canvas, scene_of(scenario.state, {.width = side, .height = side, .hover = true}, canvas), 1.5F, 0);
  }
  EXPECT_LE(canvas.atlas().TexData->Width * canvas.atlas().TexData->Height, 2048 * 1024);
}

}  // namespace
}  // namespace connect4
