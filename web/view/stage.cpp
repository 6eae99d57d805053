#include <connect4/view/stage.h>

#include <algorithm>
#include <cassert>

namespace connect4 {
namespace {

// A cell's size is rounded down, so a room that is cut to fit it exactly must not come out a hair too small.
constexpr float rounding_slack = 0.01F;

float margin(const Composer& out) {
  return std::clamp(std::min(out.bounds.w, out.bounds.h) * 0.05F - 11, 5.0F, 28 * out.metrics.zoom);
}

BoardPlace lay_out_wide(Composer& out, Lane lane, std::span<const Block> blocks, std::span<Rect> rects) {
  Metrics& metrics = out.metrics;
  const float between = std::min(1.4F * margin(out) + 2, 40 * metrics.zoom);
  const float width = panel_width(out);
  Rect area = out.bounds.inset(margin(out));
  lane = lane_in(area.w - width - between, area.h, lane);
  const float cell = cell_size(area.w - width - between, area.h, lane);
  area = area.centred((cell * board_width_cells) + between + width + rounding_slack, area.h);
  Rect panel = area.cut_right(width, between);
  const BoardPlace board = place_board(area, lane);

  // Level with the board where the blocks allow it.
  metrics = metrics_to_fit(blocks, panel.h, metrics.zoom);
  const float least = least_height(blocks, metrics) - metrics.gap();
  const float board_top = board.grid.y - (rim_cells * cell);
  if (least <= board_height_cells * cell) panel = {panel.x, board_top, panel.w, board_height_cells * cell};
  const auto [heights, spare] = grow_blocks(blocks, metrics, panel.h - least);
  const float extra_gap = std::clamp(spare / static_cast<float>(blocks.size()), 0.0F, metrics.gap());
  panel.y += (spare - (extra_gap * static_cast<float>(blocks.size() - 1))) / 2;
  for (std::size_t index = 0; index < blocks.size(); ++index)
    rects[index] = panel.cut_top(heights[index], heights[index] > 0 ? metrics.gap() + extra_gap : 0);
  return board;
}

BoardPlace lay_out_upright(Composer& out, Lane lane, std::size_t above_count, std::span<const Block> blocks,
                           std::span<Rect> rects) {
  Metrics& metrics = out.metrics;
  const Rect area = out.bounds.inset(margin(out));
  const float board_width = out.bounds.w - std::min(margin(out), out.bounds.w * 0.012F) * 2;
  lane = lane_in(board_width, area.h - least_height(blocks, {.room = 1, .zoom = metrics.zoom}), lane);
  // The blocks tighten before the board drops below a size that fingers can use.
  const float wanted_cell = std::min(cell_size(board_width, area.h, lane), std::max(area.h / 13.5F, 28.0F));
  metrics = metrics_to_fit(blocks, area.h - board_height(lane, wanted_cell), metrics.zoom);
  const float least = least_height(blocks, metrics);
  const float height = board_height(lane, cell_size(board_width, area.h - least + rounding_slack, lane));
  const auto [heights, spare] = grow_blocks(blocks, metrics, area.h - least - height);
  const float extra_gap = std::clamp(spare / static_cast<float>(blocks.size() + 1), 0.0F, metrics.gap());

  BoardPlace board;
  Rect stack = area.centred(panel_width(out), area.h);
  stack.y += (spare - (extra_gap * static_cast<float>(blocks.size()))) / 2;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    if (index == above_count) {
      board = place_board(
          stack.cut_top(height, metrics.gap() + extra_gap).centred(board_width, height + rounding_slack),
          lane);
    }
    rects[index] = stack.cut_top(heights[index], heights[index] > 0 ? metrics.gap() + extra_gap : 0);
  }
  return board;
}

}  // namespace

bool is_wide(const Composer& out) { return out.bounds.w >= 440 && out.bounds.w >= 1.2F * out.bounds.h; }

float panel_width(const Composer& out) {
  const float zoom = out.metrics.zoom;
  const float inner = out.bounds.w - (2 * margin(out));
  if (!is_wide(out)) return std::min(inner, 620 * zoom);
  const float beside_board = inner - (out.bounds.h * 1.08F);
  return std::clamp(beside_board, std::clamp(inner * 0.34F, 216.0F, 340 * zoom), 372 * zoom);
}

BoardPlace lay_out_blocks(Composer& out, Lane lane, std::size_t above_count, std::span<const Block> blocks,
                          std::span<Rect> rects) {
  assert(above_count < blocks.size() && rects.size() == blocks.size());
  if (out.viewport.plain) lane = std::max(lane, Lane::buttons);
  return is_wide(out) ? lay_out_wide(out, lane, blocks, rects)
                      : lay_out_upright(out, lane, above_count, blocks, rects);
}

Block bar_block(const Composer& out) {
  const bool tall = is_wide(out) && (out.bounds.h >= 600 || panel_width(out) < 330);
  return tall ? Block{.tight = 56, .roomy = 104, .most = 112} : Block{.tight = 24, .roomy = 50, .most = 60};
}

Block key_block(const Composer& out) { return {.most = is_wide(out) && out.viewport.hover ? 24.0F : 0.0F}; }

}  // namespace connect4
