// The error that a player could best have seen and learned from, where a review opens.
#pragma once

#include <connect4/coach/review.h>

#include <span>

namespace connect4 {

// Among `moves`, which may come in any order.
KeyMoments key_moments(std::span<const ReviewedMove> moves);

}  // namespace connect4
