// Seeded positions for the solver's tests.
#pragma once

#include <connect4/game/notation.h>
#include <connect4/game/random.h>
#include <connect4/game/record.h>

namespace connect4 {

inline Position position_of(std::string_view moves) { return parse_position(moves)->position(); }

// Random play in which no one is ever left a win in one, so that long games are common.
inline Record quiet_game(int disc_count, Random& random) {
  Record record;
  for (int misses = 0; record.size() < disc_count;) {
    Record next = record;
    if (next.play(random.below(column_count)) && next.position().winning_moves() == 0) {
      record = next;
      misses = 0;
    } else if (++misses == 20) {
      record = record.prefix(record.size() / 2);
      misses = 0;
    }
  }
  return record;
}

}  // namespace connect4
