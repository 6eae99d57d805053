#include <connect4/game/threats.h>

namespace connect4 {

std::vector<Bitboard> fours_within(Bitboard cells) {
  std::vector<Bitboard> fours;
  for (const int step : directions) {
    for (Bitboard starts = four_starts(cells, step); starts != 0; starts &= starts - 1) {
      const Bitboard start = cell_at(column_of(starts), row_of(starts));
      const Bitboard pair = start | (start << step);
      fours.push_back(pair | (pair << (2 * step)));
    }
  }
  return fours;
}

std::vector<Threat> threats_of(const Position& position, Side side) {
  std::vector<Threat> threats;
  for (Bitboard rest = position.threats(side); rest != 0; rest &= rest - 1) {
    const Bitboard cell = cell_at(column_of(rest), row_of(rest));
    for (const Bitboard four : fours_within(position.discs(side) | cell)) {
      if ((four & cell) != 0) threats.push_back({side, cell, four});
    }
  }
  return threats;
}

}  // namespace connect4
