// What the move-ordering network is told about a position and a move. Each fact selects one row of
// weights. The search and the fitter both read positions through this file.
#pragma once

#include <connect4/solver/branch.h>
#include <connect4/solver/feature_rows.h>
#include <connect4/solver/killers.h>
#include <connect4/solver/lanes.h>

#include <algorithm>
#include <array>
#include <cstdlib>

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

class Features {
 public:
  static constexpr int max_rows_per_move = 64;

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
    const Node& node = parent_.node;
    const Prospects& prospects = prospects_;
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
    const int margin = parent_.alpha >= 0 ? parent_.alpha : -parent_.alpha - 1;
    visit(rows::margin + std::min(margin, 15));
    visit(rows::time_left + std::clamp((cell_count - node.discs) / 2 - margin, 0, 15));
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
    visit(rows::lines_through + line_summary(0, move.cell));
    visit(rows::lines_through + 32 + line_summary(1, move.cell));
    visit(rows::follow_up + 8 * turn + std::min(move.follow_up_difficulty, 7));
    visit(rows::delay + 16 * turn + std::min(move.delay_difficulty, 15));
    visit(rows::own_threats + 64 * turn + threat_summary(move, own));
    const int column = column_of(move.cell);
    const int around = rows::neighbourhood + 4 * rows::neighbourhoods * any(move.cell & odd_rows);
    visit(around + around_cell_[column]);
    visit(around + rows::neighbourhoods + around_cell_[8 + column]);
    visit(around + 2 * rows::neighbourhoods + around_above_[column]);
    visit(around + 3 * rows::neighbourhoods + around_above_[8 + column]);
    // Early choices are few, and a wrong one costs the most, so they are worth a longer look.
    if (parent_.node.discs < first_late_disc) {
      for_each_cell_row(move.cell, visit);
      for_each_outcome_row(move, visit);
    }
  }

 private:
  static constexpr int first_late_disc = 22;

  static int any(Bitboard cells) { return cells != 0 ? 1 : 0; }
  static int count(std::uint64_t set, int limit) { return std::min(std::popcount(set), limit); }

  // A player's live lines through a cell: how many, and how many of them he has two discs in.
  int line_summary(int player, Bitboard cell) const {
    const Lines lines = live_lines_[player] & lines_through(cell);
    return count(lines, 7) + 8 * count(lines & half_made_[player], 3);
  }

  // What lies around the cell that is played.
  template <typename Visit>
  void for_each_cell_row(Bitboard cell, Visit visit) const {
    const Node& node = parent_.node;
    const Bitboard low = node.occupied() | node.playable();
    const Lines lowest = lines_within(low);
    const Lines next_lowest = lines_within((low << 1 | low) & all_cells);
    for (int player = 0; player < 2; ++player) {
      const Lines lines = live_lines_[player] & lines_through(cell);
      for (Lines rest = lines; rest != 0; rest &= rest - 1) {
        visit(rows::line + 128 * player + 64 * any(lowest_cell(rest) & half_made_[player]) +
              std::countr_zero(rest));
      }
      visit(rows::low_lines + 16 * player + count(lines & lowest, 2) + 3 * count(lines & next_lowest, 4));
      visit(rows::lines_above + 32 * player + line_summary(player, cell << 1));
    }
    const int rise = std::clamp(row_of(cell) - row_of(last_move_), -2, 2);
    visit(rows::distance + 5 * std::min(std::abs(column_of(cell) - column_of(last_move_)), 3) + rise + 2);
  }

  // What the board is like after the move and its forced replies. Player 0 is still the one who chose it.
  template <typename Visit>
  void for_each_outcome_row(const Branch& move, Visit visit) const {
    const Node& node = move.node;
    const int turn = move.length % 2;
    const BoardPair discs =
        turn == 0 ? BoardPair{node.mover, node.opponent} : BoardPair{node.opponent, node.mover};
    const BoardPair threats = turn == 0 ? BoardPair{node.mover_threats, node.opponent_threats}
                                        : BoardPair{node.opponent_threats, node.mover_threats};
    const BoardPair open = ~(BoardPair{discs[1], discs[0]} | threats) & all_cells;
    // The cells where a disc would make a threat.
    BoardPair makers{};
    for (const int step : directions)
      makers |= run_cells(run_starts(open, step) & runs_with_two(discs, step), step);
    makers &= ~node.occupied();
    const Bitboard playable = node.playable();
    const Bitboard low = node.occupied() | playable;
    int threat_columns = turn;
    int threats_above = row_of(move.cell);
    for (int player = 0; player < 2; ++player) {
      const int slot = 2 * player + turn;
      const Bitboard cells = makers[player];
      visit(rows::threat_makers + 16 * slot + count(cells & playable, 3) +
            4 * count(cells & (playable << 1), 3));
      visit(rows::future_threats + 36 * slot + count(cells & odd_rows, 5) + 6 * count(cells & even_rows, 5));
      const Bitboard useful = threats[player] & cells_under(threats[1 - player] << 1);
      for (const Bitboard parity : {odd_rows, even_rows}) {
        // The lines that he keeps if the other player claims the rest of the rows.
        const Lines lines = lines_within((low | parity) & ~discs[1 - player]);
        visit(rows::parity_lines + 32 * slot + 16 * any(parity & 1) + count(lines, 15));
        threat_columns = 3 * threat_columns + count(columns_of(useful & parity) & bottom_row, 2);
      }
      const Bitboard above = threats[player] & byte_of(move.cell);
      threats_above = 4 * threats_above + (above != 0 ? std::min(row_of(above) - row_of(move.cell), 3) : 0);
    }
    visit(rows::threat_columns + threat_columns);
    visit(rows::threats_above + threats_above);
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
  // By player and column.
  using Codes = std::array<std::uint8_t, 16>;
  Codes around_cell_;
  Codes around_above_;
};

}  // namespace connect4::solving
