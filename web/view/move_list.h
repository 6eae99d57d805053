// A study's moves, a page at a time: numbered, with their verdicts, and with side lines in brackets.
#pragma once

#include <connect4/app/analysis_screen.h>
#include <connect4/view/composer.h>

#include <string>

namespace connect4 {

void add_move_list(Composer& out, Rect rect, const AnalysisScreen& screen);
// "Move 4: mistake." Empty while there is no verdict.
std::string verdict_sentence(const Composer& out, const AnalysisScreen& screen, const Record& move);

}  // namespace connect4
