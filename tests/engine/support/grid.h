// The rules and the evaluation once more, on a plain array, for the bitboards to be checked against.
#pragma once

#include <connect4/game/record.h>

#include <algorithm>
#include <array>
#include <vector>

namespace connect4 {

struct Grid {
  struct Cell {
    int column;
    int row;
  };
  using Line = std::array<Cell, 4>;

  // 0 for empty, 1 for the first player and 2 for the second.
  std::array<std::array<int, 6>, 7> cells{};
  int discs = 0;

  static Grid of(const Record& record) {
    Grid grid;
    for (int index = 0; index < record.size(); ++index) grid = grid.after(record[index]);
    return grid;
  }

  static const std::vector<Line>& lines() {
    static const std::vector<Line> all = [] {
      std::vector<Line> found;
      for (const auto [right, up] : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
        for (int column = 0; column + 3 * right < 7; ++column) {
          for (int row = std::max(0, -3 * up); row < std::min(6, 6 - 3 * up); ++row) {
            Line& line = found.emplace_back();
            for (int step = 0; step < 4; ++step) line[step] = {column + step * right, row + step * up};
          }
        }
      }
      return found;
    }();
    return all;
  }

  int mover() const { return 1 + discs % 2; }
  int opponent() const { return 3 - mover(); }
  int at(Cell cell) const { return cells[cell.column][cell.row]; }
  int height(int column) const { return 6 - static_cast<int>(std::ranges::count(cells[column], 0)); }

  int count(const Line& line, int player) const {
    return static_cast<int>(std::ranges::count_if(line, [&](Cell cell) { return at(cell) == player; }));
  }

  Grid after(int column) const {
    Grid next = *this;
    next.cells[column][height(column)] = mover();
    ++next.discs;
    return next;
  }

  // The cells of all the player's fours.
  Bitboard fours(int player) const {
    Bitboard found = 0;
    for (const Line& line : lines()) {
      if (count(line, player) < 4) continue;
      for (const Cell cell : line) found |= cell_at(cell.column, cell.row);
    }
    return found;
  }

  // The columns where a disc of the player's would make four.
  std::vector<int> winning_columns(int player) const {
    std::vector<int> columns;
    for (const Line& line : lines()) {
      if (count(line, player) != 3) continue;
      for (const Cell cell : line) {
        if (cell.row == height(cell.column) && std::ranges::count(columns, cell.column) == 0) {
          columns.push_back(cell.column);
        }
      }
    }
    return columns;
  }

  bool wins_at(int player, int column) const {
    return std::ranges::count(winning_columns(player), column) > 0;
  }

  int points(int player) const {
    int total = 4 * static_cast<int>(std::ranges::count(cells[3], player));
    for (const Line& line : lines()) {
      if (count(line, 3 - player) > 0) continue;
      const int own = count(line, player);
      total += std::array{0, 1, 10, 50}[own];
      for (const Cell cell : line) {
        if (own == 3 && at(cell) == 0) total += cell.row % 2 == player - 1 ? 30 : 6;
      }
    }
    return total;
  }
};

}  // namespace connect4
