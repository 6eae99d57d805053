// Sentences that more than one screen uses. Players see words, never the engine's numbers.
#pragma once

#include <connect4/view/composer.h>

#include <string>
#include <string_view>

namespace connect4 {

std::string_view opponent_title(Opponent opponent);
// "3 moves", "1 move"
std::string counted(int count, std::string_view one, std::string_view many);
// "1:05"
std::string clock_words(double clock_ms);

// "Red plays column 4, row 1." for the last move of a record that has one.
std::string move_words(const Composer& out, const Record& record);
// "Red wins in 5" or "a draw", for the score of the side to move among `disc_count` discs.
std::string prospect_words(const Composer& out, Score score, int disc_count);
// "Red wins" or "Draw", for a finished game.
std::string result_words(const Composer& out, const Record& record);
std::string advice_words(const Composer& out, const Advice& advice, const Position& position);
std::string notice_words(const Notice& notice);
// Says so if the engine is held up by its download, and is otherwise empty.
std::string waiting_words(const State& state);

}  // namespace connect4
