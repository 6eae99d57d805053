// How large the board is in a given room, with the strip above it and its stand.
#pragma once

#include <connect4/view/scene.h>

#include <cstdint>

namespace connect4 {

inline constexpr float board_width_cells = column_count + (2 * rim_cells);
inline constexpr float board_height_cells = row_count + (2 * rim_cells) + foot_cells;

struct BoardPlace {
  // The 7 by 6 cells, and the strip above the board's rim.
  Rect grid;
  Rect lane;
  bool has_stand = false;

  Rect cell(int column, int row) const { return cell_rect(grid, column, row); }
  Rect cell(Bitboard cells) const { return cell_rect(grid, cells); }
};

// What the lane, the strip above the board, must have room for.
enum class Lane : std::uint8_t {
  digits,
  // The disc in hand, which waits to be dropped. The board then has its stand too.
  hand,
  // The columns' buttons, where the mirror shows itself.
  buttons,
  scores,
  numbered_scores,
};

// Of the columns' numbers, under their scores.
inline constexpr float score_numbers_height = 16;

// With its lane and its stand.
float board_height(Lane lane, float cell);
// In whole pixels, so that every hole is drawn alike.
float cell_size(float width, float height, Lane lane);
// `lane`, unless the disc in hand and the stand would take their room from a board that is small already.
// Then it is `Lane::digits`.
Lane lane_in(float width, float height, Lane lane);
// The largest board that fits, centred.
BoardPlace place_board(Rect area, Lane lane);

}  // namespace connect4
