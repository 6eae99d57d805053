// Sentences that more than one screen uses. Players see words, never the engine's numbers.
#pragma once

#include <connect4/app/hint.h>
#include <connect4/view/composer.h>

#include <initializer_list>
#include <string>
#include <string_view>

namespace connect4 {

// Whole sentences one after another, leaving out any that is empty.
std::string sentences(std::initializer_list<std::string_view> parts);

std::string opponent_title(const Composer& out, const Seat& opponent);
// "Red plays column 4, row 1." for the last move of a record that has one.
std::string move_words(const Composer& out, const Record& record);
// "With best play, Red wins in 5.", for the score of the side to move among `disc_count` discs.
std::string prospect_words(const Composer& out, Score score, int disc_count);
// "Red wins" or "Draw", for a finished game.
std::string result_words(const Composer& out, const Record& record);
std::string advice_words(const Composer& out, const Advice& advice, const Position& position);
// Says so if the engine is held up by its download, and is otherwise empty.
std::string waiting_words(const Composer& out);

}  // namespace connect4
