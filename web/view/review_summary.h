// The review's summary of a game: each side's accuracy, who was winning, and the moves that mattered.
#pragma once

#include <connect4/app/review_screen.h>
#include <connect4/view/composer.h>

namespace connect4 {

void add_accuracy(Composer& out, Rect rect, const GameReview& review, Side side);
// A slider with the id "graph". The first player's errors are marked above the bars, and the second's below.
void add_graph(Composer& out, Rect rect, const ReviewScreen& screen);
// Buttons for the key moment, the turning point and the ending.
void add_landmarks(Composer& out, Rect rect, const ReviewScreen& screen);

}  // namespace connect4
