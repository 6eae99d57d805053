// A slow solver on a plain grid, to check the real one against. It shares no code with the engine, and
// knows nothing but the rules of the game.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

class PlainSolver {
 public:
  // Of a game still going, given as columns from 1 to 7.
  explicit PlainSolver(std::string_view moves) {
    for (const char move : moves) drop(move - '1');
  }

  // Of a game still going, given as the discs of each column from the bottom: 1 for the first player's
  // and 2 for the second's.
  explicit PlainSolver(const std::array<std::vector<int>, 7>& columns) {
    for (int column = 0; column < 7; ++column) {
      for (const int disc : columns[column]) grid_[column][heights_[column]++] = disc;
      discs_ += heights_[column];
    }
  }

  // Narrow windows are far quicker than one wide one.
  int score() {
    Range range;
    while (range.low < range.high) {
      const int guess = std::clamp(0, range.low, range.high - 1);
      const int bound = search(guess, guess + 1);
      (bound > guess ? range.low : range.high) = bound;
    }
    return range.low;
  }

  // The column must have room.
  int column_score(int column) {
    if (wins_at(column)) return win_score();
    drop(column);
    const int reply = score();
    lift(column);
    return -reply;
  }

 private:
  struct Range {
    int low = -30;
    int high = 30;
  };

  int mover() const { return 1 + discs_ % 2; }
  int win_score() const { return 22 - (discs_ / 2 + 1); }

  void drop(int column) {
    grid_[column][heights_[column]++] = mover();
    ++discs_;
  }
  void lift(int column) {
    grid_[column][--heights_[column]] = 0;
    --discs_;
  }

  int run_length(int column, int row, int right, int up) const {
    int length = 0;
    for (column += right, row += up; column >= 0 && column < 7 && row >= 0 && row < 6;
         column += right, row += up) {
      if (grid_[column][row] != mover()) break;
      ++length;
    }
    return length;
  }

  bool wins_at(int column) const {
    const int row = heights_[column];
    const auto makes_four = [&](int right, int up) {
      return run_length(column, row, right, up) + run_length(column, row, -right, -up) >= 3;
    };
    return row < 6 && (makes_four(0, 1) || makes_four(1, 0) || makes_four(1, 1) || makes_four(1, -1));
  }

  // Or -1.
  int opponents_winning_column() {
    ++discs_;
    int column = 6;
    while (column >= 0 && !wins_at(column)) --column;
    --discs_;
    return column;
  }

  std::uint64_t name() const {
    std::uint64_t name = 0;
    for (int column = 0; column < 7; ++column) {
      std::uint64_t stack = 0;
      for (int row = 0; row < heights_[column]; ++row) stack = 2 * stack + grid_[column][row];
      name = 128 * name + stack;
    }
    return name;
  }

  // Alpha-beta. The result is exact if it lies between the two, and otherwise a bound.
  int search(int alpha, int beta) {
    if (discs_ == 42) return 0;
    for (int column = 0; column < 7; ++column) {
      if (wins_at(column)) return win_score();
    }
    // If the opponent could win in a column, any other move loses at once.
    const int must_block = opponents_winning_column();
    Range& known = memo_[name()];
    known.high = std::min(known.high, win_score() - 1);
    if (known.low >= beta || known.low == known.high) return known.low;
    if (known.high <= alpha) return known.high;
    int best = -30;
    for (const int column : {3, 2, 4, 1, 5, 0, 6}) {
      if (heights_[column] == 6 || best >= std::min(beta, known.high)) continue;
      if (must_block >= 0 && column != must_block) continue;
      drop(column);
      best = std::max(best, -search(-beta, -std::max(alpha, best)));
      lift(column);
    }
    if (best > alpha) known.low = std::max(known.low, best);
    if (best < beta) known.high = best;
    return best;
  }

  std::array<std::array<int, 6>, 7> grid_{};
  std::array<int, 7> heights_{};
  int discs_ = 0;
  std::unordered_map<std::uint64_t, Range> memo_;
};
