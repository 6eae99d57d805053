#include <connect4/app/later_code.h>
#include <connect4/app/state.h>
#include <connect4/game/notation.h>
#include <connect4/view/dialog.h>
#include <connect4/view/trouble_dialog.h>

#include <algorithm>

namespace connect4 {

const Node* Scene::find(std::string_view id) const {
  const auto found = std::ranges::find_if(nodes, [&](const Node& node) { return node.id == id; });
  return id.empty() || found == nodes.end() ? nullptr : &*found;
}

std::string column_id(int column) { return "column-" + column_text(column); }

Scene compose(const State& state, const Viewport& viewport, const Interaction& interaction,
              const Locale& locale, const TextMeasure& measure) {
  // Layouts hold down to this size. A smaller box gets a miniature of it.
  constexpr float smallest_side = 320;
  const float shrink = std::clamp(std::min(viewport.width, viewport.height) / smallest_side, 0.01F, 1.0F);
  const Rect bounds{0, 0, std::max(viewport.width / shrink, smallest_side),
                    std::max(viewport.height / shrink, smallest_side)};
  const App& app = state.app;
  Composer out(app, state.screen(), viewport, interaction, locale, measure, bounds);
  out.awaiting_data = state.engine.for_screen() && state.engine.for_screen()->awaiting_data;
  out.is_kept = state.storage.is_kept;
  out.scene.layer = "screen-" + std::to_string(state.screen_number);
  std::visit([&]<typename Kind>(const Kind& screen) { run_code_of<Kind>([&] { compose(out, screen); }); },
             state.any_screen);
  if (state.any_dialog) {
    run_later_code([&] { std::visit([&](const auto& dialog) { compose(out, dialog); }, *state.any_dialog); });
  } else if (state.engine.failure()) {
    add_engine_trouble(out, *state.engine.failure());
  }
  out.shortcut("K", switch_to(Setting::key_hints, !app.settings.key_hints));

  Scene scene = std::move(out.scene);
  scene.width = viewport.width;
  scene.height = viewport.height;
  scene.zoom *= shrink;
  if (scene.board.lane_top) *scene.board.lane_top *= shrink;
  scene.spoken_notice = out.notice_words();
  for (Node& node : scene.nodes) {
    node.rect = node.rect.scaled(shrink);
    node.style.size *= shrink;
    if (!node.focusable()) continue;
    node.hovered = !node.disabled && node.id == interaction.hover;
    node.held = !node.disabled && node.id == interaction.press;
    // It would lie across the winning line, and is about to move to the banner.
    const bool in_the_way = scene.skip && node.look == Look::column;
    node.ringed = node.id == interaction.focus_ring && !in_the_way;
  }
  return scene;
}

}  // namespace connect4
