// Finished games, counted for each opponent.
#pragma once

#include <connect4/app/match.h>

#include <array>
#include <cstddef>
#include <cstdint>

namespace connect4 {

// For the visitor; between two people, for the first player.
enum class Ending : std::uint8_t { win, helped_win, loss, draw };

struct Tally {
  static constexpr int count_limit = 999'999;
  using Row = std::array<int, 4>;

  std::array<Row, opponent_names.size()> rows{};

  int count(Opponent opponent, Ending ending) const {
    return rows[static_cast<std::size_t>(opponent)][static_cast<std::size_t>(ending)];
  }
  void add(const Game& finished);
  // Repeats here what turned `before` into `after`, which is how two tabs share one tally.
  void apply_change(const Tally& before, const Tally& after);

  bool operator==(const Tally&) const = default;
};

}  // namespace connect4
