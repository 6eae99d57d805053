// What the move-ordering network is told about a position and a move. Each fact selects one row of
// weights. The search and the fitter both read positions through this file.
#pragma once

#include <connect4/solver/branch.h>
#include <connect4/solver/feature_rows.h>
#include <connect4/solver/killers.h>
#include <connect4/solver/lanes.h>

#include <algorithm>
#include <array>

namespace connect4::solving {

// Where each player can still make four.
struct Prospects {
  // The cells that his live lines may use.
  BoardPair open;
  BoardPair threats;

  static Prospects of(const Node& node) {
    // Play never passes a cell that both threaten, nor the upper of one player's two stacked threats.
    const Bitboard ends = (node.mover_threats & node.opponent_threats) |
                          (node.mover_threats & (node.mover_threats << 1)) |
                          (node.opponent_threats & (node.opponent_threats << 1));
    const Bitboard reachable = (((ends | roof) - bottom_row) ^ (ends | roof)) & all_cells;
    const BoardPair threats = BoardPair{node.mover_threats, node.opponent_threats} & reachable;
    // A line through one of his own threats adds nothing: taking that cell wins already.
    return {~(BoardPair{node.opponent, node.mover} | threats) & reachable, threats};
  }
};

class Features {
 public:
  static constexpr int max_rows_per_move = 40;

  Features(const Branch& parent, const Killers& killers) : parent_(parent), killers_(killers) {
    const Node& node = parent.node;
    const BoardPair discs{node.mover, node.opponent};
    const auto here = std::bit_cast<ByteLanes>(BoardPair{} | node.playable());
    const auto above = here + here;
    WordLanes around_cell{};
    WordLanes around_above{};
    // For each column, a digit in base 3 for each direction: the discs in the best live line there, up to 2.
    for (const int step : directions) {
      const BoardPair starts = run_starts(prospects_.open, step);
      const BoardPair either = discs | (discs >> step);
      const BoardPair one = either | (either >> (2 * step));
      const auto with_one = std::bit_cast<ByteLanes>(run_cells(starts & one, step));
      const auto with_two = std::bit_cast<ByteLanes>(run_cells(starts & runs_with_two(discs, step), step));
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
    const int margin = parent_.alpha >= 0 ? parent_.alpha : -parent_.alpha - 1;
    visit(rows::margin + std::min(margin, 15));
    visit(rows::time_left + std::clamp((cell_count - parent_.node.discs) / 2 - margin, 0, 15));
  }

  template <typename Visit>
  void for_each_move_row(const Branch& move, Visit visit) const {
    const int turn = move.length % 2;
    const Bitboard own = turn == 0 ? move.node.mover_threats : move.node.opponent_threats;
    const Bitboard fresh = own & ~parent_.node.mover_threats;
    const int forcing = any(fresh & odd_rows) + 2 * any(fresh & even_rows) + 4 * std::min(move.length - 1, 3);
    visit(rows::cell + std::countr_zero(move.cell));
    visit(rows::forcing + 6 * forcing + std::popcount(move.moves) - 2);
    visit(rows::killers + any(move.cell & killers_.same_disc_count) +
          2 * any(move.cell & killers_.same_last_move) + 4 * any(move.cell & killers_.same_heights) +
          8 * any(move.cell & (last_move_ << 1)));
    visit(rows::follow_up + 8 * turn + std::min(move.follow_up_difficulty, 7));
    visit(rows::delay + 16 * turn + std::min(move.delay_difficulty, 15));
    visit(rows::own_threats + 64 * turn + threat_summary(move, own));
    const int column = column_of(move.cell);
    const int around = rows::neighbourhood + 4 * rows::neighbourhoods * any(move.cell & odd_rows);
    visit(around + around_cell_[column]);
    visit(around + rows::neighbourhoods + around_cell_[8 + column]);
    visit(around + 2 * rows::neighbourhoods + around_above_[column]);
    visit(around + 3 * rows::neighbourhoods + around_above_[8 + column]);
    visit(rows::threats_above + column_above(move.cell, prospects_.threats[0]));
    visit(rows::threats_above + rows::column_patterns + column_above(move.cell, prospects_.threats[1]));
    visit(rows::dangers + danger_summary(move.cell));
    visit(rows::parities + 8 * turn + parity_summary(move.node));
    // Early choices are few, and a wrong one costs the most, so they are worth a longer look.
    if (parent_.node.discs < first_late_disc) for_each_line_row(move.cell, visit);
  }

 private:
  static constexpr int first_late_disc = 22;

  static int any(Bitboard cells) { return cells != 0 ? 1 : 0; }
  static int count(std::uint64_t set, int limit) { return std::min(std::popcount(set), limit); }

  // Those of `cells` that are at or over this one, as bits from there up, under a mark for the column's top.
  static int column_above(Bitboard cell, Bitboard cells) {
    return static_cast<int>(((cells | roof) & byte_of(cell)) >> std::countr_zero(cell));
  }

  // Each live line through the cell, and whether its player has two discs in it.
  template <typename Visit>
  void for_each_line_row(Bitboard cell, Visit visit) const {
    for (int player = 0; player < 2; ++player) {
      for (Lines rest = live_lines_[player] & lines_through(cell); rest != 0; rest &= rest - 1) {
        visit(rows::line + 128 * player + 64 * any(lowest_cell(rest) & half_made_[player]) +
              std::countr_zero(rest));
      }
    }
  }

  // The dangerous lines that the move adds to, blocks, and lets the opponent add to.
  int danger_summary(Bitboard cell) const {
    return count(dangers_[0] & lines_through(cell), 3) + 4 * count(dangers_[1] & lines_through(cell), 3) +
           16 * count(dangers_[1] & lines_through(cell << 1), 3);
  }

  // Who runs out of moves first, if play stops at one player's threats, at the other's, or at both.
  static int parity_summary(const Node& node) {
    const auto parity = [](Bitboard stops) { return std::popcount(cells_under(stops)) % 2; };
    return parity(node.mover_threats & ~(node.opponent_threats << 1)) +
           2 * parity(node.opponent_threats & ~(node.mover_threats << 1)) +
           4 * parity(node.mover_threats | node.opponent_threats);
  }

  int threat_summary(const Branch& move, Bitboard own) const {
    const Bitboard theirs = move.length % 2 == 0 ? move.node.opponent_threats : move.node.mover_threats;
    const Bitboard useful = own & ~(theirs << 1);
    const Bitboard playable = move.node.playable();
    return 16 * std::min(std::popcount(own), 3) + any(useful & (playable << 1)) +
           2 * any(useful & (playable << 2)) + 4 * any(useful & (useful << 1)) +
           8 * any(parent_.node.mover_threats & (move.cell << 1));
  }

  const Branch& parent_;
  Killers killers_;
  Bitboard last_move_ = parent_.last_move();
  Prospects prospects_ = Prospects::of(parent_.node);
  // By player: his live lines, and the lines in which he has two discs.
  std::array<Lines, 2> live_lines_{lines_within(prospects_.open[0]), lines_within(prospects_.open[1])};
  std::array<Lines, 2> half_made_{lines_with_two_of(parent_.node.mover),
                                  lines_with_two_of(parent_.node.opponent)};
  // By player: those of his live lines that answering on top would not deal with.
  std::array<Lines, 2> dangers_{
      Delay::dangers(prospects_.open[0], all_cells & ~parent_.node.mover, parent_.node.opponent_threats),
      Delay::dangers(prospects_.open[1], all_cells & ~parent_.node.opponent, parent_.node.mover_threats)};
  // By player and column.
  using Codes = std::array<std::uint8_t, 16>;
  Codes around_cell_;
  Codes around_above_;
};

}  // namespace connect4::solving
