#include <connect4/app/tally.h>

#include <algorithm>

namespace connect4 {
namespace {

Ending ending_of(const Game& game) {
  const std::optional<Side> winner = game.record().winner();
  if (!winner) return Ending::draw;
  if (game.opponent == Opponent::human) return winner == Side::first ? Ending::win : Ending::loss;
  if (winner != game.side) return Ending::loss;
  return game.helped ? Ending::helped_win : Ending::win;
}

}  // namespace

void Tally::add(const Game& finished) {
  int& games =
      rows[static_cast<std::size_t>(finished.opponent)][static_cast<std::size_t>(ending_of(finished))];
  games = std::min(games + 1, count_limit);
}

void Tally::apply_change(const Tally& before, const Tally& after) {
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t ending = 0; ending < rows[row].size(); ++ending) {
      const int change = after.rows[row][ending] - before.rows[row][ending];
      rows[row][ending] = std::clamp(rows[row][ending] + change, 0, count_limit);
    }
  }
}

}  // namespace connect4
