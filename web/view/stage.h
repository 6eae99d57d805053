// The frame that every screen with a board shares: the board, and a stack of blocks that goes above and
// below it in an upright box, or beside it in a wide one.
#pragma once

#include <connect4/view/board_place.h>
#include <connect4/view/composer.h>

#include <array>
#include <cstddef>
#include <span>

namespace connect4 {

// Heights before zoom. A block with no `roomy` height appears only where there is space to spare.
struct Block {
  float tight = 0;
  float roomy = 0;
  float most = 0;
};

template <std::size_t BlockCount>
struct Stage {
  BoardPlace board;
  std::array<Rect, BlockCount> blocks;
};

bool is_wide(const Composer& out);
// Of the stack of blocks.
float panel_width(const Composer& out);

// The first `above_count` blocks go above the board. Sets the composer's metrics to suit.
BoardPlace lay_out_blocks(Composer& out, Lane lane, std::size_t above_count, std::span<const Block> blocks,
                          std::span<Rect> rects);

// The same, in a form whose rectangles can be given names: `const auto [header, bar] = stage.blocks`.
template <typename... Blocks>
Stage<sizeof...(Blocks)> lay_out_stage(Composer& out, Lane lane, std::size_t above_count,
                                       const Blocks&... blocks) {
  Stage<sizeof...(Blocks)> stage;
  stage.board = lay_out_blocks(out, lane, above_count, std::array{blocks...}, stage.blocks);
  return stage;
}

inline constexpr Block header_block{.tight = 24, .roomy = 46, .most = 46};
inline constexpr Block pills_block{.tight = 18, .roomy = 28, .most = 34};
// For one row of buttons, or two in a tall or narrow panel.
Block bar_block(const Composer& out);
// For a strip of key hints. It is kept when they are hidden, so that nothing moves.
Block key_block(const Composer& out);

}  // namespace connect4
