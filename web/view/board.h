// The board: its picture, a table that reads it out, and the buttons that play on it.
#pragma once

#include <connect4/app/hint.h>
#include <connect4/view/stage.h>

#include <array>
#include <bitset>
#include <optional>
#include <string>

namespace connect4 {

// What a screen has to say about the columns.
struct Columns {
  std::optional<Advice> advice{};
  // Each ends its column's name.
  std::array<std::string, column_count> notes{};
  // Those that take no click just now.
  std::bitset<column_count> barred{};
  bool numbered = true;
};

std::string cell_id(Bitboard cell);
// Named by its place and by the disc in it. `discs` are those of each side.
Node& add_cell_node(Composer& out, Role role, Rect rect, Bitboard cell, const std::array<Bitboard, 2>& discs);
// Adds to the name of a cell that is in the scene, and returns its node.
Node& remark_on_cell(Composer& out, Bitboard cell, std::string_view remark);

// The picture alone.
void add_board_picture(Composer& out, const BoardPlace& place);
// The picture and the table.
void add_board(Composer& out, const BoardPlace& place);
void add_column_buttons(Composer& out, const BoardPlace& place, const Columns& columns);
// Over each column its number, an arrow where a hint points, or the disc in hand.
void add_lane_marks(Composer& out, const BoardPlace& place, const Columns& columns = {});
// Rings the cell where a disc in `column` would land.
void add_target(Composer& out, const BoardPlace& place, const Position& position, int column);

}  // namespace connect4
