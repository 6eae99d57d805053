#include <connect4/game/strategy.h>
#include <connect4/game/threats.h>

namespace connect4 {

Bitboard FollowUp::claimed_cells(const Position& start) const {
  Bitboard paired = 0;
  for (const Bitboard pair : pairs) paired |= pair;
  Bitboard claimed = 0;
  for (int column = 0; column < column_count; ++column) {
    const int first_row = start.height(column) + ((paired & column_cells(column)) != 0 ? 2 : 1);
    for (int row = first_row; row < row_count; row += 2) claimed |= cell_at(column, row);
  }
  return claimed;
}

std::vector<Bitboard> FollowUp::fours(const Position& start) const {
  return fours_within(start.opponent_discs() | claimed_cells(start));
}

int FollowUp::answer(const Position& position, int column) const {
  if (const Bitboard wins = position.after(column).winning_moves(); wins != 0) return column_of(wins);
  const Bitboard cell = position.landing_cell(column);
  for (const Bitboard pair : pairs) {
    if ((pair & cell) != 0) return column_of(pair ^ cell);
  }
  return column;
}

}  // namespace connect4
