// The coach's explanations, verdicts and hints as sentences.
#pragma once

#include <connect4/app/hint.h>
#include <connect4/app/judged_move.h>
#include <connect4/view/caption.h>

#include <string>

namespace connect4 {

// "Double threat".
std::string theme_title(const Composer& out, MoveTheme theme);
// Of a kind of puzzle.
std::string topic_title(const Composer& out, std::string_view topic);
// "Ending: Double threat". Empty unless somebody has won.
std::string ending_title(const Composer& out, const Record& game);

// "Move {number}: mistake".
Message verdict_message(Mark mark);
// One sentence on the move in `column`.
std::string explanation_words(const Composer& out, const Explanation& explanation, int column);
// The rule, and what it is sure to bring.
std::string follow_up_words(const Composer& out, const FollowUp& strategy);
// What the scores alone say of a move that was not the best, without naming a better one.
std::string cost_words(const Composer& out, const Judgement& judgement, int column);
// "Hint 1 of 3", so that it is plain that there is more to ask for.
std::string hint_title(const Composer& out, const TurnHint& hint);
// As much as it has told so far, of the board on show.
std::string hint_words(const Composer& out, const TurnHint& hint);
// What odd and even mean for the threats on the board on show.
std::string threats_words(const Composer& out);

Caption busy_caption(const Composer& out, Message headline);
// With a button to try again.
Caption download_failure_caption(const Composer& out, Message headline);
// With room for the longest of these, so that the board keeps still as they come and go.
Block coach_caption_block(const Composer& out, const Caption& caption);

}  // namespace connect4
