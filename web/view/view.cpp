#include <connect4/game/notation.h>
#include <connect4/view/screens.h>
#include <connect4/view/view.h>
#include <connect4/view/words.h>

#include <algorithm>

namespace connect4 {
namespace {

void add_screen(Composer& out) {
  switch (out.state.screen) {
    case Screen::welcome: add_welcome_screen(out); break;
    case Screen::play: add_play_screen(out); break;
    case Screen::analysis: add_analysis_screen(out); break;
    case Screen::review: add_review_screen(out); break;
    case Screen::puzzle: add_puzzle_screen(out); break;
  }
}

void add_open_dialog(Composer& out) {
  switch (out.state.dialog) {
    case Dialog::none:
      if (out.state.engine.failure) add_engine_trouble(out);
      break;
    case Dialog::menu: add_menu(out); break;
    case Dialog::confirm_discard: add_confirm_discard(out); break;
    case Dialog::play_from_here: add_play_from_here(out); break;
    case Dialog::open_position: add_open_position(out); break;
    case Dialog::share_link: add_share_link(out); break;
    case Dialog::results: add_results(out); break;
    case Dialog::confirm_reset: add_confirm_reset(out); break;
    case Dialog::puzzle_list: add_puzzle_list(out); break;
  }
}

}  // namespace

const Node* Scene::find(std::string_view id) const {
  const auto found = std::ranges::find_if(nodes, [&](const Node& node) { return node.id == id; });
  return id.empty() || found == nodes.end() ? nullptr : &*found;
}

std::string column_id(int column) { return "column-" + column_text(column); }

Scene compose(const State& state, const Viewport& viewport, const Attention& attention, const Ruler& ruler) {
  // Layouts hold down to this size. A smaller box gets a miniature of it.
  constexpr float smallest_side = 320;
  const float shrink = std::clamp(std::min(viewport.width, viewport.height) / smallest_side, 0.01F, 1.0F);
  const Rect bounds{0, 0, std::max(viewport.width / shrink, smallest_side),
                    std::max(viewport.height / shrink, smallest_side)};
  Composer out(state, viewport, attention, ruler, bounds);
  add_screen(out);
  add_open_dialog(out);
  out.shortcut("K", {Verb::set_key_hints, !state.settings.key_hints});

  Scene scene = std::move(out.scene);
  scene.width = viewport.width;
  scene.height = viewport.height;
  scene.zoom *= shrink;
  if (state.notice) scene.spoken_notice = notice_words(*state.notice);
  for (Node& node : scene.nodes) {
    node.rect = node.rect.scaled(shrink);
    node.style.size *= shrink;
    if (!node.focusable()) continue;
    node.hovered = !node.disabled && node.id == attention.hover;
    node.held = !node.disabled && node.id == attention.press;
    // It would lie across the winning line, and is about to move to the banner.
    const bool in_the_way = state.in_ending() && node.look == Look::column;
    node.ringed = node.id == attention.focus_ring && !in_the_way;
  }
  return scene;
}

}  // namespace connect4
