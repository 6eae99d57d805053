#include <connect4/view/stage.h>

#include <algorithm>
#include <vector>

namespace connect4 {
namespace {

float margin(const Composer& out) {
  return std::clamp(std::min(out.bounds.w, out.bounds.h) * 0.05F - 11, 5.0F, 28 * out.metrics.zoom);
}

float least_height(std::span<const Block> blocks, const Metrics& metrics) {
  float height = 0;
  for (const Block& block : blocks)
    height += block.roomy > 0 ? metrics.size(block.tight, block.roomy) + metrics.gap() : 0;
  return height;
}

// Shares `spare` among the blocks that can grow, and leaves in it what they cannot use.
std::vector<float> block_heights(std::span<const Block> blocks, const Metrics& metrics, float& spare) {
  std::vector<float> heights;
  float growth = 0;
  for (const Block& block : blocks) {
    // An optional block is all or nothing, and must leave something for the others.
    const float whole = (block.most * metrics.zoom) + metrics.gap();
    const bool appears = block.roomy == 0 && block.most > 0 && spare >= 1.5F * whole;
    if (appears) spare -= whole;
    heights.push_back(appears ? block.most * metrics.zoom : metrics.size(block.tight, block.roomy));
    if (block.roomy > 0) growth += (block.most - block.roomy) * metrics.zoom;
  }
  const float share = growth > 0 ? std::clamp(spare / growth, 0.0F, 1.0F) : 0;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    if (blocks[index].roomy > 0)
      heights[index] += share * (blocks[index].most - blocks[index].roomy) * metrics.zoom;
  }
  spare -= share * growth;
  return heights;
}

void fit_metrics(Metrics& metrics, std::span<const Block> blocks, float height) {
  const float tight = least_height(blocks, {0, metrics.zoom});
  metrics.room = std::clamp((height - tight) / (least_height(blocks, {1, metrics.zoom}) - tight), 0.0F, 1.0F);
}

BoardPlace lay_out_wide(Composer& out, Lane lane, std::span<const Block> blocks, std::span<Rect> rects) {
  Metrics& metrics = out.metrics;
  const float between = std::min(1.4F * margin(out) + 2, 40 * metrics.zoom);
  const float width = panel_width(out);
  Rect area = out.bounds.inset(margin(out));
  lane = lane_in(area.w - width - between, area.h, lane);
  const float cell = cell_size(area.w - width - between, area.h, lane);
  area = area.centred((cell * board_width_cells) + between + width + 0.01F, area.h);
  Rect panel = area.cut_right(width, between);
  const BoardPlace board = place_board(area, lane);

  // Level with the board where the blocks allow it.
  fit_metrics(metrics, blocks, panel.h);
  const float least = least_height(blocks, metrics) - metrics.gap();
  const float board_top = board.grid.y - (rim_cells * cell);
  if (least <= board_height_cells * cell) panel = {panel.x, board_top, panel.w, board_height_cells * cell};
  float spare = panel.h - least;
  const std::vector<float> heights = block_heights(blocks, metrics, spare);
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
  lane = lane_in(board_width, area.h - least_height(blocks, {1, metrics.zoom}), lane);
  // The blocks tighten before the board drops below a size that fingers can use.
  const float wanted_cell = std::min(cell_size(board_width, area.h, lane), std::max(area.h / 13.5F, 28.0F));
  fit_metrics(metrics, blocks, area.h - board_height(lane, wanted_cell));
  const float least = least_height(blocks, metrics);
  const float height = board_height(lane, cell_size(board_width, area.h - least + 0.01F, lane));
  float spare = area.h - least - height;
  const std::vector<float> heights = block_heights(blocks, metrics, spare);
  const float extra_gap = std::clamp(spare / static_cast<float>(blocks.size() + 1), 0.0F, metrics.gap());

  BoardPlace board;
  Rect stack = area.centred(panel_width(out), area.h);
  stack.y += (spare - (extra_gap * static_cast<float>(blocks.size()))) / 2;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    if (index == above_count) {
      board = place_board(
          stack.cut_top(height, metrics.gap() + extra_gap).centred(board_width, height + 0.01F), lane);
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
