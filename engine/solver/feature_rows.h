// Where the weights for each fact of features.h lie in a network.
#pragma once

#include <connect4/solver/branch.h>

#include <bit>

namespace connect4::solving {

// There is a network for each player to move, both for trying to win and for trying to hold.
inline constexpr int network_count = 4;
inline int network_for(const Branch& branch) {
  return 2 * (branch.node.discs % 2) + (branch.alpha >= 0 ? 1 : 0);
}

// The first row of each kind.
namespace rows {

inline constexpr int cell_slots = 8 * column_count;
inline constexpr int neighbourhoods = 81;

// Of the position. The first three are by player and cell.
inline constexpr int live_disc = 0;
inline constexpr int live_gap = live_disc + 2 * cell_slots;
inline constexpr int threat = live_gap + 2 * cell_slots;
inline constexpr int height = threat + 2 * cell_slots;
inline constexpr int margin = height + cell_slots;
inline constexpr int time_left = margin + 16;
// Of the move.
inline constexpr int cell = time_left + 16;
inline constexpr int forcing = cell + cell_slots;
inline constexpr int killers = forcing + 4 * 4 * 6;
inline constexpr int lines_through = killers + 16;
inline constexpr int follow_up = lines_through + 2 * 32;
inline constexpr int delay = follow_up + 2 * 8;
inline constexpr int own_threats = delay + 2 * 16;
inline constexpr int neighbourhood = own_threats + 2 * 4 * 16;
// Of an early move.
inline constexpr int line = neighbourhood + 8 * neighbourhoods;
inline constexpr int low_lines = line + 4 * 64;
inline constexpr int lines_above = low_lines + 2 * 16;
inline constexpr int threats_above = lines_above + 2 * 32;
inline constexpr int distance = threats_above + row_count * 16;
inline constexpr int threat_makers = distance + 4 * 5;
inline constexpr int future_threats = threat_makers + 4 * 16;
inline constexpr int parity_lines = future_threats + 4 * 36;
inline constexpr int threat_columns = parity_lines + 8 * 16;
inline constexpr int fitted_count = threat_columns + 2 * 81;

// Sums of fitted rows, so that a whole column takes one read. By player, column and bit pattern.
inline constexpr int column_discs = fitted_count;
inline constexpr int column_gaps = column_discs + 2 * column_count * 128;
inline constexpr int count = column_gaps + 2 * column_count * 64;

}  // namespace rows

// Calls `visit` with each of the fitted rows whose sum is `row`.
template <typename Visit>
void for_each_part(int row, Visit visit) {
  const bool is_gaps = row >= rows::column_gaps;
  const int index = row - (is_gaps ? rows::column_gaps : rows::column_discs);
  const int pattern_count = is_gaps ? 64 : 128;
  const int bottom = 8 * (index / pattern_count);
  auto pattern = static_cast<unsigned>(index % pattern_count);
  if (!is_gaps && pattern != 0) {
    // The top bit marks the column's height, which only the mover's row counts.
    if (bottom < rows::cell_slots)
      visit(rows::height + bottom + static_cast<int>(std::bit_width(pattern)) - 1);
    pattern -= std::bit_floor(pattern);
  }
  for (; pattern != 0; pattern &= pattern - 1) {
    visit((is_gaps ? rows::live_gap : rows::live_disc) + bottom + std::countr_zero(pattern));
  }
}

}  // namespace connect4::solving
