// The frame that every screen with a board shares: the board, and a stack of blocks that goes above and
// below it in an upright box, or beside it in a wide one.
#pragma once

#include <connect4/view/blocks.h>
#include <connect4/view/board_place.h>
#include <connect4/view/composer.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace connect4 {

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
template <std::size_t AboveCount, std::size_t BelowCount>
Stage<AboveCount + BelowCount> lay_out_stage(Composer& out, Lane lane,
                                             const std::array<Block, AboveCount>& above,
                                             const std::array<Block, BelowCount>& below) {
  std::array<Block, AboveCount + BelowCount> blocks;
  std::ranges::copy(below, std::ranges::copy(above, blocks.begin()).out);
  Stage<AboveCount + BelowCount> stage;
  stage.board = lay_out_blocks(out, lane, AboveCount, blocks, stage.blocks);
  return stage;
}

inline constexpr Block header_block{.tight = 24, .roomy = 46, .most = 46};
inline constexpr Block pills_block{.tight = 18, .roomy = 28, .most = 34};
// For one row of buttons, or two in a tall or narrow panel.
Block bar_block(const Composer& out);
// For a strip of key hints. It is kept when they are hidden, so that nothing moves.
Block key_block(const Composer& out);

}  // namespace connect4
