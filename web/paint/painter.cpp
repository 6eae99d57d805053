#include <connect4/paint/board_painter.h>
#include <connect4/paint/easing.h>
#include <connect4/paint/painter.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

namespace connect4 {
namespace {

float corner_radius(const Node& node, float zoom) {
  const float side = std::min(node.rect.w, node.rect.h);
  switch (node.look) {
    case Look::card: return std::min(side * 0.24F, 22 * zoom);
    case Look::keycap: return 5 * zoom;
    case Look::planned:
    case Look::threat: return side / 2;
    case Look::danger: return node.role == Role::none ? side / 2 : std::min(side * 0.27F, 14 * zoom);
    case Look::cell:
    case Look::column: return side * 0.48F;
    case Look::good:
    case Look::bad:
    case Look::even:
      // A pill and a round badge, or else a score over its column.
      return node.rect.w > 1.6F * node.rect.h || node.rect.w == node.rect.h ? side / 2 : side * 0.2F;
    default: return std::min(side * 0.27F, 14 * zoom);
  }
}

void paint_surface(Canvas& canvas, const Theme& theme, const Node& node, float zoom) {
  const float radius = corner_radius(node, zoom);
  const Rect rect = node.rect;
  const bool strong = node.look == Look::primary || node.look == Look::danger || node.look == Look::start;
  const float touch = (node.hovered ? 1.0F : 0.0F) + (node.held ? 1.0F : 0.0F);
  std::optional<Gradient> fill = theme.fill(node.look);
  if (node.look == Look::quiet && touch > 0) canvas.fill(rect, radius, theme.accent.faded(0.07F * touch));
  if (!fill) return;

  if (node.look == Look::card) canvas.shadow(rect.moved(0, 8 * zoom), 26 * zoom, theme.shadow);
  if (node.look == Look::active_panel || (strong && !node.held))
    canvas.shadow(rect.inset(2 * zoom).moved(0, 3 * zoom), 8 * zoom, theme.shadow);
  const Colour towards = strong ? black : theme.accent;
  fill = Gradient{fill->top.mixed(towards, 0.08F * touch), fill->bottom.mixed(towards, 0.08F * touch)};
  canvas.fill(rect, radius, *fill);

  const bool tinted = node.look == Look::good || node.look == Look::bad || node.look == Look::even;
  const Colour tint_ink = theme.ink(ink_on(node.look));
  if (tinted) {
    const bool marked = node.on.value_or(false);
    canvas.outline(rect, radius, (marked ? 2 : 1) * zoom, tint_ink.faded(marked ? 1 : 0.16F));
  } else if (node.look == Look::active_panel) {
    canvas.outline(rect, radius, 2 * zoom, theme.accent);
  } else if (node.look == Look::field) {
    canvas.outline(rect, radius, zoom, theme.muted);
  } else if (node.look == Look::secondary || node.look == Look::keycap) {
    canvas.outline(rect, radius, zoom, node.hovered ? theme.accent : theme.control_border);
  } else if (!strong && node.look != Look::well) {
    canvas.outline(rect, radius, zoom, theme.border);
  }
}

// Three dots that rise in turn.
void paint_dots(Canvas& canvas, const Theme& theme, Rect rect, double now_ms) {
  constexpr double period_ms = 900;
  for (int dot = 0; dot < 3; ++dot) {
    const double turns = (now_ms / period_ms) - (dot / 6.0);
    const float phase = std::min(static_cast<float>(turns - std::floor(turns)) * 2, 1.0F);
    const float lift = 4 * phase * (1 - phase);
    const Rect place = rect.column(dot, 3).square(rect.w * 0.23F);
    canvas.fill(place.moved(0, -lift * place.w * 0.7F), place.w, theme.accent.faded(0.6F + (0.4F * lift)));
  }
}

// Around a cell, or around some whole columns.
void paint_target(Canvas& canvas, const Theme& theme, Rect rect) {
  const float cell = rect.h > 1.5F * rect.w ? rect.h / row_count : rect.h;
  canvas.outline(rect, cell * 0.5F, cell * 0.14F, theme.card);
  canvas.outline(rect.inset(cell * 0.03F), cell * 0.47F, cell * 0.08F, theme.good);
}

// The halo sets it off from discs of its own colour.
void paint_four(Canvas& canvas, const Theme& theme, const Node& node) {
  const ImVec2 from = centre_of(cell_rect(node.rect, node.discs.occupied()));
  const ImVec2 to = centre_of(cell_rect(node.rect, std::bit_floor(node.discs.occupied())));
  const float cell = node.rect.w / column_count;
  canvas.line(from, to, cell * 0.15F, theme.card);
  canvas.line(from, to, cell * 0.07F, theme.disc(node.side).body);
}

void paint_curve(Canvas& canvas, const Theme& theme, const Node& node, float zoom) {
  assert(node.heights.size() >= 2);
  const Rect rect = node.rect;
  for (const float y : {rect.y, rect.y + (rect.h / 2), rect.bottom()})
    canvas.fill({rect.x, y, rect.w, zoom}, 0, theme.border);
  const auto point = [&](std::size_t index) {
    return ImVec2(rect.x + (rect.w * static_cast<float>(index) / static_cast<float>(node.heights.size() - 1)),
                  rect.bottom() - (rect.h * node.heights[index]));
  };
  const std::size_t last = node.heights.size() - 1;
  for (std::size_t index = 0; index < last; ++index)
    canvas.line(point(index), point(index + 1), 2.5F * zoom, theme.accent);
  canvas.line(point(last), point(last), 9 * zoom, theme.accent);
}

// Black on white in any theme, with the margin of four modules that a scanner needs.
void paint_qr_code(Canvas& canvas, const Node& node) {
  const int count = static_cast<int>(std::sqrt(static_cast<float>(node.value.size())));
  canvas.fill(node.rect, node.rect.w * 0.03F, white);
  for (int index = 0; index < count * count; ++index) {
    if (node.value[index] == '1')
      canvas.fill(node.rect.column(4 + (index % count), count + 8).row(4 + (index / count), count + 8), 0,
                  black);
  }
}

// Off the board, a pale edge lets a dark disc's colour show on a dark panel.
void paint_edge(Canvas& canvas, Rect rect, float radius, float zoom) {
  canvas.fill(rect.inset(-std::min(1.25F * zoom, rect.w * 0.08F)), radius, white.faded(0.9F));
}

// Returns whether it is moving.
bool paint_picture(Canvas& canvas, const Scene& scene, const Theme& theme, const Node& node, double now_ms) {
  const Theme& board_theme = theme_for(scene.blue_board);
  const Rect rect = node.rect;
  if (!scene.night && (node.look == Look::disc || node.look == Look::bar))
    paint_edge(canvas, rect, node.look == Look::disc ? 2 * rect.w : rect.w * 0.3F, scene.zoom);
  switch (node.look) {
    case Look::face: canvas.sprite(rect, {.kind = Sprite::Kind::face, .face = node.face}); break;
    case Look::curve: paint_curve(canvas, theme, node, scene.zoom); break;
    case Look::board: return paint_board(canvas, scene, rect, now_ms);
    case Look::small_board:
      paint_small_board(canvas, theme_for(scene.blue_board || node.blue_board), rect, node.discs);
      break;
    case Look::dots: paint_dots(canvas, theme, rect, scene.still ? 0 : now_ms); return !scene.still;
    case Look::scrim: canvas.fill(rect.moved(0, -canvas.offset_y), 0, theme.scrim); break;
    case Look::disc: canvas.sprite(rect, {Sprite::Kind::disc, node.side, scene.blue_board}); break;
    case Look::bar: canvas.fill(rect, rect.w * 0.25F, board_theme.disc(node.side).body); break;
    case Look::dash: canvas.fill(rect, rect.h / 2, theme.muted); break;
    case Look::cursor:
      canvas.fill(rect, 4 * scene.zoom, theme.accent.faded(0.16F));
      canvas.outline(rect, 4 * scene.zoom, scene.zoom, theme.accent);
      break;
    case Look::qr_code: paint_qr_code(canvas, node); break;
    case Look::four: paint_four(canvas, board_theme, node); break;
    case Look::planned: canvas.outline(rect, rect.w, rect.w * 0.14F, board_theme.disc(node.side).body); break;
    case Look::target: paint_target(canvas, board_theme, rect); break;
    default: break;
  }
  return false;
}

void paint_content(Canvas& canvas, const Theme& theme, const Node& node) {
  const Colour ink = theme.ink(node.style.ink);
  if (node.icon != Icon::none)
    canvas.sprite(node.rect, {.kind = Sprite::Kind::icon, .icon = node.icon}, {ink, ink});
  const float line_height = node.style.size * line_spacing;
  Rect lines = node.rect.centred(node.rect.w, line_height * static_cast<float>(node.lines.size()));
  for (const std::string& line : node.lines) canvas.text(lines.cut_top(line_height), line, node.style, ink);
}

// A column's ring keeps to the board, clear of whatever is written above it.
void paint_focus_ring(Canvas& canvas, const Theme& theme, const Node& node, Rect grid, float zoom) {
  const float radius = corner_radius(node, zoom);
  if (node.look == Look::column)
    return canvas.outline({node.rect.x, grid.y, node.rect.w, grid.h}, radius, 2 * zoom, theme.on_board);
  if (node.look == Look::cell) return canvas.outline(node.rect, radius, 3 * zoom, theme.on_board);
  canvas.outline(node.rect.inset(-3.5F * zoom), radius + (3.5F * zoom), 2 * zoom, theme.text);
}

}  // namespace

Frame paint(Canvas& canvas, const Scene& scene, float pixel_ratio, double now_ms) {
  constexpr double entrance_ms = 240;
  const float entered = scene.still ? 1 : progress(now_ms, scene.entered_ms, entrance_ms);
  bool moving = scene.entering && entered < 1;
  canvas.begin(scene.width, scene.height, pixel_ratio);
  canvas.vignette({0, 0, scene.width, scene.height}, theme_for(scene.night).ground);
  ThemeFinder themes(scene.night);
  Rect grid;
  std::pair<const Node*, const Theme*> ringed{};
  for (std::size_t index = 0; index < scene.nodes.size(); ++index) {
    const Node& node = scene.nodes[index];
    const Theme& theme = themes.next(node);
    if (node.look == Look::board) grid = node.rect;
    if (node.ringed) ringed = {&node, &theme};
    // It starts part of the way in, so that the very next frame answers the player.
    const float arrival =
        scene.entering && index >= *scene.entering ? 0.25F + (0.75F * ease_out(entered)) : 1;
    canvas.opacity = arrival * (node.disabled ? 0.45F : 1);
    canvas.offset_y = (1 - arrival) * 14 * scene.zoom;
    paint_surface(canvas, theme, node, scene.zoom);
    moving = paint_picture(canvas, scene, theme, node, now_ms) || moving;
    paint_content(canvas, theme, node);
  }
  canvas.opacity = 1;
  if (const auto [node, theme] = ringed; node != nullptr)
    paint_focus_ring(canvas, *theme, *node, grid, scene.zoom);
  canvas.offset_y = 0;
  paint_celebration(canvas, scene, grid, now_ms);
  return {&canvas.finish(), moving};
}

}  // namespace connect4
