// The straight lines that a win's discs make.
#pragma once

#include <connect4/view/scene.h>

#include <utility>

namespace connect4 {

// Calls `visit` with the cells of `grid` at the two ends of each.
void for_each_winning_line(Bitboard won, Rect grid, const auto& visit) {
  const auto has = [&](int column, int row) {
    return column >= 0 && column < column_count && row >= 0 && row < row_count &&
           (won & cell_at(column, row)) != 0;
  };
  for (Bitboard left = won; left != 0; left &= left - 1) {
    const int column = column_of(left);
    const int row = row_of(left);
    for (const auto& [across, up] : {std::pair(1, 0), std::pair(0, 1), std::pair(1, 1), std::pair(1, -1)}) {
      int steps = 0;
      while (has(column + (across * (steps + 1)), row + (up * (steps + 1)))) ++steps;
      if (steps < 3 || has(column - across, row - up)) continue;
      visit(cell_rect(grid, column, row), cell_rect(grid, column + (across * steps), row + (up * steps)));
    }
  }
}

}  // namespace connect4
