// The frame that every screen with a board shares: the board, and a stack of blocks that goes above and
// below it in an upright box, or beside it in a wide one.
#pragma once

#include <connect4/view/composer.h>

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// Heights before zoom. A block with no `roomy` height appears only where there is space to spare.
struct Block {
  float tight = 0;
  float roomy = 0;
  float most = 0;
};

struct BoardPlace {
  // The 7 by 6 cells, and the strip above the board's rim.
  Rect grid;
  Rect lane;

  Rect cell(int column, int row) const {
    return grid.column(column, column_count).row(row_count - 1 - row, row_count);
  }
};

struct Stage {
  BoardPlace board;
  std::vector<Rect> blocks;
};

// What the strip above the board must have room for.
enum class Lane : std::uint8_t { digits, buttons, scores };

bool is_wide(const Composer& out);
// The largest board that fits, centred.
BoardPlace place_board(Rect area, Lane lane);
// The first `above_count` blocks go above the board. Sets the composer's metrics to suit.
Stage lay_out_stage(Composer& out, Lane lane, std::size_t above_count, std::initializer_list<Block> blocks);

inline constexpr Block header_block{24, 46, 46};
// For one row of buttons, or two in a tall or narrow panel.
Block bar_block(const Composer& out);
// For a strip of key hints. It is kept when they are hidden, so that nothing moves.
Block key_block(const Composer& out);

// The screen's message. A notice takes the place of its detail.
struct Caption {
  std::string headline;
  std::string detail{};
  Ink ink = Ink::text;
  std::optional<Side> disc{};
  bool busy = false;
  // Fills in for a missing detail where there is room, and is not worth reading out.
  std::string aside{};
};

Block caption_block(const Composer& out, const Caption& caption);
// Just its words, for a card that holds more.
void add_caption_text(Composer& out, Rect rect, const Caption& caption, float headline_size);
void add_caption(Composer& out, Rect rect, const Caption& caption);

// A title with Close and Menu.
void add_header(Composer& out, Rect rect, std::string_view title);

}  // namespace connect4
