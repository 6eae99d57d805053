#include <connect4/game/simple_players.h>

#include <algorithm>

namespace connect4 {
namespace {

Bitboard sensible_moves(const Position& position) {
  if (const Bitboard wins = position.winning_moves()) return wins;
  if (const Bitboard blocks = position.blocking_moves()) return blocks;
  return position.playable();
}

}  // namespace

int basic_move(const Position& position) {
  const Bitboard moves = sensible_moves(position);
  return *std::ranges::find_if(centre_out, [&](int column) { return (moves & column_cells(column)) != 0; });
}

int easy_move(const Position& position, Random& random) {
  constexpr std::array<int, column_count> weights = {1, 2, 4, 5, 4, 2, 1};
  const Bitboard moves = sensible_moves(position);
  int chosen = 0;
  int total = 0;
  for (int column = 0; column < column_count; ++column) {
    if ((moves & column_cells(column)) == 0) continue;
    total += weights[column];
    if (random.below(total) < weights[column]) chosen = column;
  }
  return chosen;
}

std::optional<int> simple_move(const Position& position, Strength strength, std::uint64_t seed) {
  if (!is_simple(strength)) return std::nullopt;
  if (strength == Level::basic) return basic_move(position);
  Random random = Random::for_key(seed, position.key());
  return easy_move(position, random);
}

}  // namespace connect4
