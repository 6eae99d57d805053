#include "web/real_engine.h"

#include <connect4/coach/best_line.h>
#include <connect4/game/cell_names.h>
#include <connect4/paint/canvas.h>
#include <connect4/protocol/lines.h>
#include <connect4/service/job.h>
#include <connect4/shipped/shipped.h>
#include <gtest/gtest.h>

#include <algorithm>

namespace connect4 {
namespace {

Solver& solver() {
  static Solver shared = shipped_solver();
  return shared;
}

const Node* find_button(const Scene& scene, std::string_view name) {
  const auto found = std::ranges::find_if(scene.nodes, [&](const Node& node) {
    return node.role == Role::button && node.name == name && !node.disabled;
  });
  return found != scene.nodes.end() ? &*found : nullptr;
}

}  // namespace

void think(Rig& rig) {
  const auto pass_on = [&](const Reply& reply) { rig.send(*parse_reply(to_line(reply))); };
  do {
    while (rig.state.engine.for_screen()) {
      Budget unlimited;
      pass_on(Job(rig.request()).advance(solver(), unlimited, pass_on).value());
    }
    rig.wait(minimum_thinking_ms);
  } while (rig.state.engine.for_screen());
}

void try_columns(Rig& rig, std::string_view columns) {
  for (const char column : columns) {
    rig.act(Drop{column - '1'});
    think(rig);
  }
}

std::string best_column(const Rig& rig) {
  Budget unlimited;
  return column_text(best_move(solver(), rig.state.screen().board().position(), unlimited).value());
}

Scene phone_scene(const Rig& rig) {
  static const Canvas canvas;
  return scene_of(rig.state, {.width = 390, .height = 844}, canvas);
}

std::string caption_of(const Rig& rig) {
  const Scene scene = phone_scene(rig);
  const auto name_of = [&](std::string_view id) {
    return scene.find(id) != nullptr ? scene.find(id)->name : "";
  };
  return name_of("headline").append("|").append(name_of("detail"));
}

void press(Rig& rig, std::string_view name) {
  const Scene scene = phone_scene(rig);
  const Node* button = find_button(scene, name);
  ASSERT_NE(button, nullptr) << name;
  rig.act(button->action);
  think(rig);
}

bool can_press(const Rig& rig, std::string_view name) {
  return find_button(phone_scene(rig), name) != nullptr;
}

std::string cells_with(const Rig& rig, Look look) {
  const Scene scene = phone_scene(rig);
  const Rect grid = scene.find("board")->rect;
  const float cell = grid.w / column_count;
  Bitboard cells = 0;
  for (const Node& node : scene.nodes) {
    if (node.look != look) continue;
    cells |= look == Look::four
                 ? node.discs.occupied()
                 : cell_at(static_cast<int>((node.rect.x + node.rect.w / 2 - grid.x) / cell),
                           static_cast<int>((grid.bottom() - node.rect.y - node.rect.h / 2) / cell));
  }
  std::string names;
  for (const std::string& name : cell_names(cells)) names.append(names.empty() ? "" : " ").append(name);
  return names;
}

}  // namespace connect4
