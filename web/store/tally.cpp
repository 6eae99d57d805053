#include <connect4/store/tally.h>

#include <algorithm>

namespace connect4 {

std::optional<CountedAs> counted_as(const Game& game) {
  if (!game.ending || !game.counts) return std::nullopt;
  const Ending& ending = *game.ending;
  if (ending.result == Result::draw) return CountedAs::draw;
  if ((ending.result == Result::first) != (game.seats.side() == Side::first)) return CountedAs::loss;
  return ending.helped && !game.seats.two_people() ? CountedAs::helped_win : CountedAs::win;
}

TallyRow Tally::against(const Seat& opponent) const {
  const auto row = std::ranges::find(rows_, opponent, &TallyRow::opponent);
  return row != rows_.end() ? *row : TallyRow{opponent};
}

void Tally::add(const TallyRow& row, int times) {
  auto ours = std::ranges::find(rows_, row.opponent, &TallyRow::opponent);
  if (ours == rows_.end()) ours = rows_.insert(ours, {row.opponent});
  for (std::size_t index = 0; index < row.counts.size(); ++index)
    ours->counts[index] += times * row.counts[index];
  if (*ours == TallyRow{row.opponent}) rows_.erase(ours);
}

void Tally::add(const Game& game, int times) {
  const std::optional<CountedAs> counted = counted_as(game);
  if (!counted) return;
  TallyRow row{game.seats.opponent()};
  row.counts[static_cast<std::size_t>(*counted)] = 1;
  add(row, times);
}

}  // namespace connect4
