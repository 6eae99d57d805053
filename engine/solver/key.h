// What still matters of a position. Positions that differ only in discs which can no longer be part of
// a four have one key, and so share a table entry.
#pragma once

#include <connect4/solver/lanes.h>
#include <connect4/solver/node.h>

#include <cstdint>

namespace connect4::solving {

// Where each player can still make four.
struct Prospects {
  // The cells that his live lines may use.
  BoardPair open;
  // The cells of his live lines.
  BoardPair live;
  BoardPair threats;

  static Prospects of(const Node& node) {
    // Play never passes a cell that both threaten, nor the upper of one player's two stacked threats.
    const Bitboard ends = (node.mover_threats & node.opponent_threats) |
                          (node.mover_threats & (node.mover_threats << 1)) |
                          (node.opponent_threats & (node.opponent_threats << 1));
    const Bitboard reachable = (((ends | roof) - bottom_row) ^ (ends | roof)) & all_cells;
    const BoardPair threats = BoardPair{node.mover_threats, node.opponent_threats} & reachable;
    // A line through one of his own threats adds nothing: taking that cell wins already.
    const BoardPair open = ~(BoardPair{node.opponent, node.mover} | threats) & reachable;
    BoardPair live{};
    for (const int step : directions) live |= run_cells(run_starts(open, step), step);
    return {open, live, threats};
  }
};

// For each player, a column holds his live discs, a mark on its first empty cell, and his threats moved
// up by one. No disc is both players', so the lowest shared bit is the mark and the rest can be read back.
// That gives the live lines, and they and the heights settle the game. The top bytes are zero.
struct Key {
  std::uint64_t mover;
  std::uint64_t opponent;

  static Key of(const Node& node, const Prospects& prospects) {
    const Bitboard occupied = node.occupied();
    const BoardPair words = (prospects.live & occupied) | (prospects.threats << 1) | (occupied + bottom_row);
    return {words[0], words[1]};
  }

  // The same for a position and its mirror image.
  Key folded() const {
    const Key image{mirrored(mover), mirrored(opponent)};
    const bool is_smaller = image.mover == mover ? image.opponent < opponent : image.mover < mover;
    return is_smaller ? image : *this;
  }

  // Well mixed in its upper half.
  std::uint64_t hash() const { return mover * 0x9e3779b97f4a7c15 + opponent * 0xc2b2ae3d27d4eb4f; }
};

}  // namespace connect4::solving
