// What the move-ordering network is told about a position and a move. Each fact selects one row of
// weights. The search and the fitter both read positions through this file.
#pragma once

#include <connect4/solver/branch.h>

#include <algorithm>
#include <array>

namespace connect4::solving {

// There is a network for each player to move, both for trying to win and for trying to hold.
inline constexpr int network_count = 4;
inline int network_for(const Branch& branch) {
  return 2 * (branch.node.discs % 2) + (branch.bar >= 0 ? 1 : 0);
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
inline constexpr int damage = forcing + 4 * 4 * 6;
inline constexpr int follow_up = damage + 2 * 16;
inline constexpr int delay = follow_up + 2 * 8 * 4;
inline constexpr int own_threats = delay + 2 * 16;
inline constexpr int neighbourhood = own_threats + 2 * 4 * 16;
inline constexpr int fitted_count = neighbourhood + 8 * neighbourhoods;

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

class Features {
 public:
  static constexpr int rows_per_move = 10;

  // `killer` is the move that last succeeded with this many discs on the board.
  Features(const Branch& parent, Bitboard killer) : parent_(parent), killer_(killer) {
    const Node& node = parent.node;
    const BoardPair discs{node.mover, node.opponent};
    const auto here = std::bit_cast<ByteLanes>(BoardPair{} | node.playable());
    const auto above = here + here;
    WordLanes around_cell{};
    WordLanes around_above{};
    // For each column, a digit in base 3 for each direction: the discs in the best live line there, up to 2.
    for (const int step : directions) {
      const BoardPair starts = run_starts(parent.prospects.open, step);
      const BoardPair either = discs | (discs >> step);
      const BoardPair both = discs & (discs >> step);
      const BoardPair one = either | (either >> (2 * step));
      const BoardPair two = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
      const auto with_one = std::bit_cast<ByteLanes>(run_cells(starts & one, step));
      const auto with_two = std::bit_cast<ByteLanes>(run_cells(starts & two, step));
      // A comparison gives -1 where it holds.
      const auto digit = [&](ByteLanes cells) {
        return std::bit_cast<WordLanes>(((with_one & cells) == 0) + ((with_two & cells) == 0) + 2);
      };
      // WebAssembly cannot multiply bytes, but nothing carries from one to the next.
      around_cell = around_cell * 3 + digit(here);
      around_above = around_above * 3 + digit(above);
    }
    around_cell_ = std::bit_cast<Codes>(around_cell);
    around_above_ = std::bit_cast<Codes>(around_above);
  }

  template <typename Visit>
  void for_each_position_row(Visit visit) const {
    const Node& node = parent_.node;
    const Prospects& prospects = parent_.prospects;
    const Bitboard occupied = node.occupied();
    const BoardPair discs = (prospects.live & occupied) | (occupied + bottom_row);
    const BoardPair gaps = prospects.live & ~occupied;
    for (int player = 0; player < 2; ++player) {
#pragma GCC unroll 7
      for (int column = 0; column < column_count; ++column) {
        const int slot = player * column_count + column;
        visit(rows::column_discs + slot * 128 + static_cast<int>((discs[player] >> (8 * column)) & 0xff));
        visit(rows::column_gaps + slot * 64 + static_cast<int>((gaps[player] >> (8 * column)) & 0xff));
      }
      for (Bitboard rest = prospects.threats[player]; rest != 0; rest &= rest - 1) {
        visit(rows::threat + player * rows::cell_slots + std::countr_zero(rest));
      }
    }
    const int margin = parent_.bar >= 0 ? parent_.bar : -parent_.bar - 1;
    visit(rows::margin + std::min(margin, 15));
    visit(rows::time_left + std::clamp((cell_count - node.discs) / 2 - margin, 0, 15));
  }

  std::array<int, rows_per_move> move_rows(const Branch& move) const {
    const Node& node = parent_.node;
    const int turn = move.length % 2;
    const Bitboard own = turn == 0 ? move.node.mover_threats : move.node.opponent_threats;
    const Bitboard fresh = own & ~node.mover_threats;
    const int forcing = any(fresh & odd_rows) + 2 * any(fresh & even_rows) + 4 * std::min(move.length - 1, 3);
    const int damage = std::popcount(parent_.prospects.live[1] & ~move.prospects.live[1 - turn]);
    const int habit = any(move.cell & killer_) + 2 * any(move.cell & (parent_.cell << 1));
    const int column = column_of(move.cell);
    const int around = rows::neighbourhood + 4 * rows::neighbourhoods * any(move.cell & odd_rows);
    return {rows::cell + std::countr_zero(move.cell),
            rows::forcing + 6 * forcing + std::popcount(move.moves) - 2,
            rows::damage + 16 * turn + std::min(damage, 15),
            rows::follow_up + 32 * turn + 8 * habit + std::min(move.follow_up_difficulty, 7),
            rows::delay + 16 * turn + std::min(move.delay_difficulty, 15),
            rows::own_threats + 64 * turn + threat_summary(move, own),
            around + around_cell_[column],
            around + rows::neighbourhoods + around_cell_[8 + column],
            around + 2 * rows::neighbourhoods + around_above_[column],
            around + 3 * rows::neighbourhoods + around_above_[8 + column]};
  }

 private:
  static int any(Bitboard cells) { return cells != 0 ? 1 : 0; }

  int threat_summary(const Branch& move, Bitboard own) const {
    const Bitboard theirs = move.length % 2 == 0 ? move.node.opponent_threats : move.node.mover_threats;
    const Bitboard useful = own & ~(theirs << 1);
    const Bitboard playable = move.node.playable();
    return 16 * std::min(std::popcount(own), 3) + any(useful & (playable << 1)) +
           2 * any(useful & (playable << 2)) + 4 * any(useful & (useful << 1)) +
           8 * any(parent_.node.mover_threats & (move.cell << 1));
  }

  const Branch& parent_;
  Bitboard killer_;
  // By player and column.
  using Codes = std::array<std::uint8_t, 16>;
  Codes around_cell_;
  Codes around_above_;
};

}  // namespace connect4::solving
