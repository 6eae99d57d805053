// Finds a text board's cells among its borders, labels and captions, and knows what their symbols usually
// mean.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace connect4::grid {

// Each is a symbol, such as "x", "-1", "null" or a coloured circle.
using Cells = std::vector<std::string_view>;

struct CellLine {
  Cells cells;
  bool has_prose = false;
};

// Of one line of `plain_text`. A border, a caption or the columns' names have no cells.
CellLine cells_of(std::string_view line);

// Whether all are dashes, which may be empty cells or a border.
bool are_dashes(const Cells& cells);

// Takes the rows' names off either side of a whole board, and returns whether there were any.
bool remove_row_names(Cells& cells);

// The lower the rank, the more usual it is for the symbol to have that meaning.
inline constexpr std::size_t unranked = std::string_view::npos;
std::size_t rank_as_empty(std::string_view symbol);
std::size_t rank_as_starter(std::string_view symbol);
bool is_always_empty(std::string_view symbol);

}  // namespace connect4::grid
