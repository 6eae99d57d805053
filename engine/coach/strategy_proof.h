// Finds a follow-up that is sure of a result. The solver prunes by the same rules (claimeven, baseinverse and
// aftereven, after Victor Allis, 1988), but keeps only a bound on the score, and not how to play.
#pragma once

#include <connect4/game/strategy.h>

#include <optional>

namespace connect4 {

// For the side that has just moved, with as few pairs as there can be. `outcome` is that side's true result.
// Empty if no follow-up reaches it, or if the game is over.
std::optional<FollowUp> find_follow_up(const Position& position, Outcome outcome);

}  // namespace connect4
