// Games for tests to work on.
#pragma once

#include <connect4/game/notation.h>
#include <connect4/game/simple_players.h>
#include <gtest/gtest.h>

#include <string_view>

namespace connect4 {

inline Record game(std::string_view moves) {
  const Parsed<Record> record = parse_position(moves);
  EXPECT_TRUE(record) << moves << ": " << record.cause();
  return record ? *record : Record();
}

// Played to its end by two Easy players.
inline Record easy_game(Random& random) {
  Record record;
  while (!record.is_over()) record.play(easy_move(record.position(), random));
  return record;
}

// A game that is still going.
inline Record easy_opening(Random& random, int disc_count) {
  for (;;) {
    const Record record = easy_game(random);
    if (record.size() > disc_count) return record.prefix(disc_count);
  }
}

}  // namespace connect4
