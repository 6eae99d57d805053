// Where the weights for each fact of features.h lie in a network.
#pragma once

#include <connect4/solver/branch.h>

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
inline constexpr int column_patterns = 2 << row_count;

// Of the position.
inline constexpr int margin = 0;
inline constexpr int time_left = margin + 16;
// Of the move.
inline constexpr int cell = time_left + 16;
inline constexpr int forcing = cell + cell_slots;
inline constexpr int killers = forcing + 4 * 4 * 6;
inline constexpr int follow_up = killers + 16;
inline constexpr int delay = follow_up + 2 * 8;
inline constexpr int own_threats = delay + 2 * 16;
inline constexpr int threats_above = own_threats + 2 * 4 * 16;
inline constexpr int neighbourhood = threats_above + 2 * column_patterns;
inline constexpr int dangers = neighbourhood + 8 * neighbourhoods;
inline constexpr int parities = dangers + 4 * 4 * 4;
// Of an early move.
inline constexpr int line = parities + 2 * 8;
inline constexpr int count = line + 4 * 64;

}  // namespace rows

}  // namespace connect4::solving
