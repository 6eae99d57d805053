// The board: its picture, a table that reads it out, and the buttons that play on it.
#pragma once

#include <connect4/view/stage.h>

#include <array>
#include <string>

namespace connect4 {

// The picture alone.
void add_board_picture(Composer& out, const BoardPlace& place);
// The picture and the table, with each side's threats if asked.
void add_board(Composer& out, const BoardPlace& place, bool with_threats = false);
// A note ends its column's name.
void add_column_buttons(Composer& out, const BoardPlace& place,
                        const std::array<std::string, column_count>& notes = {});
// Over each column its number, or an arrow where a hint or the player points.
void add_lane_marks(Composer& out, const BoardPlace& place);
// Rings the cell where a disc in `column` would land.
void add_target(Composer& out, const BoardPlace& place, const Position& position, int column);

}  // namespace connect4
