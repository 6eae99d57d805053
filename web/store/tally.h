// Finished games, counted for each opponent.
#pragma once

#include <connect4/store/game.h>

#include <array>
#include <cstdint>
#include <vector>

namespace connect4 {

// A game's result for the person who played it, or between two people for the first player.
enum class CountedAs : std::uint8_t { win, helped_win, loss, draw };

// Empty unless the game has ended and counts.
std::optional<CountedAs> counted_as(const Game& game);

// Of a stored count. It leaves room to go on counting without overflow.
inline constexpr int tally_limit = 999'999;

struct TallyRow {
  Seat opponent;
  // In the order of CountedAs.
  std::array<int, 4> counts{};

  int operator[](CountedAs counted) const { return counts[static_cast<std::size_t>(counted)]; }
  bool operator==(const TallyRow&) const = default;
};

class Tally {
 public:
  TallyRow against(const Seat& opponent) const;
  // In no order, and none of them all zeros.
  const std::vector<TallyRow>& rows() const { return rows_; }

  // `times` may be negative.
  void add(const TallyRow& row, int times);
  void add(const Game& game, int times);

 private:
  std::vector<TallyRow> rows_;
};

}  // namespace connect4
