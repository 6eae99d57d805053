// The named opponents to beat, from the weakest up to Perfect.
#pragma once

#include <connect4/store/library.h>
#include <connect4/words/message.h>

#include <cstdint>
#include <span>

namespace connect4 {

// One for each contender, and Auto's.
enum class Face : std::uint8_t { chick, puppy, brick, cat, frog, fox, bear, owl, wolf, oracle, robot };

struct Contender {
  Strength strength;
  Face face;
  Message name;
  // One line on how it plays.
  Message style;
};

std::span<const Contender> ladder();
// Null for an opponent that is not on the ladder.
const Contender* contender_of(const Seat& opponent);

// Whether the player has a win against them without help.
bool is_beaten(const Library& library, const Contender& contender);
// Who to try after a win against this opponent: the next contender up, or after Auto the first one that is
// neither beaten nor far below the player. Null at the top.
const Contender* next_goal(const Library& library, const Seat& opponent);

}  // namespace connect4
