// The review's summary of a game: each side's accuracy, and the graph of who was winning.
#pragma once

#include <connect4/app/review_screen.h>
#include <connect4/view/composer.h>

namespace connect4 {

void add_accuracy(Composer& out, Rect rect, const GameReview& review, Side side);
// A slider with the id "graph". The first player's errors are marked above the bars, and the second's below.
void add_graph(Composer& out, Rect rect, const ReviewScreen& screen);

}  // namespace connect4
