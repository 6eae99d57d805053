#include <connect4/view/blocks.h>

#include <algorithm>
#include <cassert>

namespace connect4 {

float least_height(std::span<const Block> blocks, const Metrics& metrics) {
  float height = 0;
  for (const Block& block : blocks)
    height += block.roomy > 0 ? metrics.size(block.tight, block.roomy) + metrics.gap() : 0;
  return height;
}

Metrics metrics_to_fit(std::span<const Block> blocks, float height, float zoom) {
  const float tight = least_height(blocks, {.room = 0, .zoom = zoom});
  const float roomy = least_height(blocks, {.room = 1, .zoom = zoom});
  assert(tight < roomy);
  return {.room = std::clamp((height - tight) / (roomy - tight), 0.0F, 1.0F), .zoom = zoom};
}

BlockHeights grow_blocks(std::span<const Block> blocks, const Metrics& metrics, float spare) {
  std::vector<float> heights;
  float growth = 0;
  for (const Block& block : blocks) {
    // An optional block must leave something for the others.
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
  return {std::move(heights), spare - (share * growth)};
}

}  // namespace connect4
