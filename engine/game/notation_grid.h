// Boards as text: six rows of seven cells, the top row first.
#pragma once

#include <connect4/game/notation.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

// Six lines such as ". . o x x . .", in which x moved first. `parse_position` reads the same board back.
std::string to_grid(const Position& position);

// Of `plain_text`. Nothing if the text is not meant as a board.
std::optional<Parsed<Reading>> read_grid(std::string_view plain);

enum class GridLine : std::uint8_t {
  none,
  row,
  frame,  // A border, or the columns' names.
};

// What a line of `plain_text` would be in a board, for a reader who gets one line at a time.
GridLine grid_line(std::string_view plain);

}  // namespace connect4
