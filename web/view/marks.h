// What the coach draws over the board: threats with their fours, and the moves that lead to them.
#pragma once

#include <connect4/app/drill.h>
#include <connect4/app/hint.h>
#include <connect4/view/stage.h>

namespace connect4 {

void add_four(Composer& out, const BoardPlace& place, Bitboard four, Side side);
// Each side's threats on the board on show, with their fours and whether they are odd or even.
void add_odd_and_even_threats(Composer& out, const BoardPlace& place);
// Those of `cells` that are threats in `position`, each ringed and with its fours.
void add_threat_rings(Composer& out, const BoardPlace& place, const Position& position, Bitboard cells);
// Its threats, and numbered discs for the moves of its line that come after the first `from`.
void add_explanation(Composer& out, const BoardPlace& place, const Explanation& explanation, int from);
// The verdict on the disc that was played last in `record`, and the explanation if there is one.
void add_verdict(Composer& out, const BoardPlace& place, const Record& record, Mark mark,
                 const std::optional<Explanation>& explanation);
// The fours that it completes, and a letter on each pair of cells that is still empty.
void add_follow_up(Composer& out, const BoardPlace& place, const FollowUp& strategy, const Position& start);
// As much as the hint has told so far.
void add_hint_marks(Composer& out, const BoardPlace& place, const TurnHint& hint);
// The board with its columns, the move to make if it is shown, and the refutation of a wrong one.
void add_drill_board(Composer& out, const BoardPlace& place, const Drill& drill);

Look look_of(Mark mark);
void add_mark_badge(Composer& out, Rect rect, Mark mark);

}  // namespace connect4
