// What the review says: each move's verdict with its reason, and how a line or a second try is going.
#pragma once

#include <connect4/app/review_screen.h>
#include <connect4/view/caption.h>

namespace connect4 {

Caption review_caption(const Composer& out, const ReviewScreen& screen);
// The strategy that the caption gives for a move, if any, which the board then shows.
const FollowUp* shown_follow_up(const JudgedMove& move);

}  // namespace connect4
