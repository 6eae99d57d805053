// The two levels that look one move ahead, and so need no search. The game must not be over.
#pragma once

#include <connect4/game/level.h>
#include <connect4/game/position.h>
#include <connect4/game/random.h>

#include <cstdint>
#include <optional>

namespace connect4 {

// Wins, else blocks, else plays nearest the centre.
int basic_move(const Position& position);

// Wins, else blocks, else plays at random with a liking for the centre.
int easy_move(const Position& position, Random& random);

inline bool is_simple(Strength strength) { return strength == Level::basic || strength == Level::easy; }

// What the computer plays at Basic or Easy, for a caller that need not wake the engine. Empty at any other
// strength.
std::optional<int> simple_move(const Position& position, Strength strength, std::uint64_t seed);

}  // namespace connect4
