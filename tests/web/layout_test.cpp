#include <connect4/paint/canvas.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "web/rig.h"
#include "web/scenarios.h"

namespace connect4 {
namespace {

constexpr float slack = 0.6F;

bool contains(const Rect& outer, const Rect& inner) {
  const Rect wider = outer.inset(-slack);
  return inner.x >= wider.x && inner.y >= wider.y && inner.right() <= wider.right() &&
         inner.bottom() <= wider.bottom();
}

bool overlap(const Rect& one, const Rect& two) {
  return std::min(one.right(), two.right()) - std::max(one.x, two.x) > slack &&
         std::min(one.bottom(), two.bottom()) - std::max(one.y, two.y) > slack;
}

std::string describe(const Node& node) {
  return "'" + node.id + (node.lines.empty() ? "" : ":" + node.lines[0]) + "'";
}

class Inspector {
 public:
  // One line for each kind of fault, with the first place where it was seen.
  std::map<std::string, std::string> faults;

  void inspect(const Scenario& scenario, const Viewport& viewport) {
    place_ = scenario.name + " at " + std::to_string(static_cast<int>(viewport.width)) + "x" +
             std::to_string(static_cast<int>(viewport.height));
    const Scene scene = scene_of(scenario.state, viewport, canvas_);
    check_tree(scene);
    std::vector<std::pair<const Node*, Rect>> solids;
    for (const Node& node : scene.nodes) {
      require(contains({0, 0, viewport.width, viewport.height}, node.rect), node, "is off screen");
      if (node.look == Look::scrim) solids.clear();
      if (node.look == Look::board || node.focusable()) solids.emplace_back(&node, node.rect);
      if (!node.lines.empty()) solids.emplace_back(&node, check_text(node));
      if (node.focusable()) require(std::min(node.rect.w, node.rect.h) >= 24 - 0.01F, node, "is under 24 px");
    }
    check_overlaps(solids);
  }

 private:
  void require(bool holds, const Node& node, const std::string& fault) {
    if (!holds) faults.emplace(describe(node) + " " + fault, place_);
  }

  void check_tree(const Scene& scene) {
    std::set<std::string> ids;
    for (const Node& node : scene.nodes) {
      if (node.role == Role::none) continue;
      require(node.parent.empty() || ids.contains(node.parent), node, "comes before its parent");
      require(!node.id.empty() && ids.insert(node.id).second, node, "has no id of its own");
      require(!node.name.empty() || node.role == Role::row, node, "has no name");
      if (const Node* parent = scene.find(node.parent))
        require(contains(parent->rect, node.rect), node, "leaves its parent");
    }
    const Node* home = scene.find(scene.home);
    require(home != nullptr && home->focusable() && !home->skip_tab, {.id = scene.home}, "cannot take focus");
  }

  // Returns the part that has ink.
  Rect check_text(const Node& node) {
    float width = 0;
    for (const std::string& line : node.lines) {
      width = std::max(width, canvas_.width(node.style.font, node.style.size, line));
      require(canvas_.has_glyphs(node.style.font, line), node, "lacks a glyph");
    }
    Rect ink =
        node.rect.centred(width, static_cast<float>(node.lines.size()) * node.style.size * line_spacing);
    if (node.style.align == Align::left) ink.x = node.rect.x;
    require(contains(node.rect, ink), node, "is clipped");
    require(node.style.size >= smallest_text, node, "is under 12 px");
    return ink;
  }

  // Words may lie on a control or on the board, but wholly; nothing else may touch.
  void check_overlaps(const std::vector<std::pair<const Node*, Rect>>& solids) {
    for (std::size_t upper = 0; upper < solids.size(); ++upper) {
      for (std::size_t lower = 0; lower < upper; ++lower) {
        const auto& [top, top_rect] = solids[upper];
        const auto& [under, under_rect] = solids[lower];
        if (!overlap(top_rect, under_rect)) continue;
        const bool label = top->role == Role::none && under->lines.empty() && contains(under_rect, top_rect);
        const bool on_board = top->look == Look::cell && under->look == Look::board;
        require(label || on_board || top->look == Look::column, *top, "overlaps " + describe(*under));
        require(top->look != Look::column || under->role == Role::none, *top, "covers " + describe(*under));
      }
    }
  }

  Canvas canvas_;
  std::string place_;
};

TEST(Layout, EveryScreenHoldsAtEverySize) {
  std::vector<std::pair<int, int>> sizes = {{320, 320},  {320, 568},   {568, 320},  {360, 640}, {390, 844},
                                            {844, 390},  {439, 320},   {440, 320},  {560, 640}, {768, 1024},
                                            {1280, 800}, {2560, 1440}, {320, 2000}, {2000, 320}};
  Random random(1);
  while (sizes.size() < 48)
    sizes.emplace_back(320 + random.below(sizes.size() % 2 == 0 ? 400 : 1200),
                       320 + random.below(sizes.size() % 3 == 0 ? 800 : 300));
  Inspector inspector;
  for (const auto& [width, height] : sizes) {
    for (const Scenario& scenario : scenarios()) {
      for (const bool desktop : {false, true}) {
        inspector.inspect(scenario, {static_cast<float>(width), static_cast<float>(height), !desktop, desktop,
                                     false, "https://example.org"});
      }
    }
  }
  for (const auto& [fault, place] : inspector.faults) ADD_FAILURE() << fault << " in " << place;
}

TEST(Layout, TouchTargetsAre44PixelsOnPhones) {
  const Canvas canvas;
  std::map<std::string, std::string> faults;
  for (const auto& [width, height] : {std::pair{390.0F, 844.0F}, {844.0F, 390.0F}, {360.0F, 640.0F}}) {
    for (const Scenario& scenario : scenarios()) {
      // On a phone's side, these have too many rows.
      const bool crowded = scenario.shows<ReviewScreen>() || !scenario.is_plain();
      if (height < 800 && crowded) continue;
      for (const Node& node :
           scene_of(scenario.state, {width, height, false, false, false, ""}, canvas).nodes) {
        if (node.focusable() && node.look != Look::quiet && std::min(node.rect.w, node.rect.h) < 43.99F) {
          faults.emplace(node.id, scenario.name + " " + std::to_string(height));
        }
      }
    }
  }
  for (const auto& [id, place] : faults) ADD_FAILURE() << id << " in " << place;
}

TEST(Layout, TheBoardKeepsStillThroughAGame) {
  const Canvas canvas;
  for (const auto& [width, height] :
       {std::pair{320.0F, 320.0F}, {390.0F, 844.0F}, {844.0F, 390.0F}, {1280.0F, 800.0F}}) {
    std::optional<Rect> first;
    for (const Scenario& scenario : scenarios()) {
      if (!scenario.shows<PlayScreen>() || !scenario.is_plain()) continue;
      const Scene scene = scene_of(scenario.state, {width, height, false, true, false, ""}, canvas);
      if (!first) first = scene.find("board")->rect;
      EXPECT_EQ(scene.find("board")->rect, first) << scenario.name << " " << width;
    }
  }
}

TEST(Layout, TheDemoIsInViewWhereThereIsRoom) {
  const Canvas canvas;
  for (const auto& [width, height] : {std::pair{390.0F, 844.0F}, {844.0F, 390.0F}, {1280.0F, 800.0F}}) {
    const Scene scene = scene_of(scenarios()[0].state, {width, height, false, false, false, ""}, canvas);
    ASSERT_EQ(scene.nodes[0].look, Look::board);
    EXPECT_FALSE(
        overlap(scene.nodes[0].rect, std::ranges::find(scene.nodes, Role::dialog, &Node::role)->rect));
    EXPECT_GT(scene.nodes[0].rect.w, 260);
  }
}

}  // namespace
}  // namespace connect4
