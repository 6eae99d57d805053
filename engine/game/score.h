// The proven value of a position. Estimates have a type of their own, so the two never mix.
#pragma once

#include <connect4/game/bitboard.h>

#include <array>
#include <compare>
#include <cstdint>
#include <optional>

namespace connect4 {

enum class Outcome : std::int8_t { loss = -1, draw = 0, win = 1 };

// For the side to move. 0 is a draw; a win is 22 minus the discs the winner has played at the end,
// and a loss is the negative of that.
class Score {
 public:
  // A win with the fourth disc.
  static constexpr int limit = 18;

  constexpr Score() = default;
  constexpr explicit Score(int value) : value_(value) {}

  // Of a mover who wins with this very move.
  static constexpr Score win_now(int disc_count) { return Score((cell_count + 1 - disc_count) / 2); }

  constexpr int value() const { return value_; }
  constexpr Outcome outcome() const {
    if (value_ == 0) return Outcome::draw;
    return value_ > 0 ? Outcome::win : Outcome::loss;
  }

  // The N of "wins in N": the discs that the winner has yet to play. Not for a draw.
  constexpr int winner_moves(int disc_count) const {
    return value_ > 0 ? win_now(disc_count).value_ - value_ + 1 : win_now(disc_count + 1).value_ + value_ + 1;
  }

  constexpr Score operator-() const { return Score(-value_); }
  constexpr auto operator<=>(const Score&) const = default;

 private:
  int value_ = 0;
};

// The mover's score for playing each column. Empty where it is full or not yet known.
using ColumnScores = std::array<std::optional<Score>, column_count>;

}  // namespace connect4
