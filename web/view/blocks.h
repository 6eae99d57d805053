// How a stack of blocks shares out the height that it is given.
#pragma once

#include <connect4/view/composer.h>

#include <span>
#include <vector>

namespace connect4 {

// Heights before zoom: at the tightest metrics, at the roomiest, and with height to spare even then. A block
// with no `roomy` height is optional, and appears whole or not at all.
struct Block {
  float tight = 0;
  float roomy = 0;
  float most = 0;
};

// Of the blocks that are not optional, with a gap after each.
float least_height(std::span<const Block> blocks, const Metrics& metrics);
// The roomiest at which they fit in `height`, or else the tightest.
Metrics metrics_to_fit(std::span<const Block> blocks, float height, float zoom);

struct BlockHeights {
  // 0 for an optional block that does not appear.
  std::vector<float> heights;
  float unused = 0;
};

// Shares `spare`, which is over and above their least height, among the blocks that can grow.
BlockHeights grow_blocks(std::span<const Block> blocks, const Metrics& metrics, float spare);

}  // namespace connect4
