// The themes in which every reply is forced, so that the board alone proves them.
#pragma once

#include <connect4/game/explanation.h>
#include <connect4/game/judgement.h>

#include <optional>

namespace connect4 {

// An oversight, or the double threat, stacked threat or forcing line that the judged move made, allowed or
// missed.
std::optional<Explanation> find_tactic(const Record& record, const Judgement& judgement);

// What the opponent is about to do and `best_column` stops, shown by a move that ignores it. Failing that, a
// move under a threat. Neither side may have a playable four.
std::optional<Explanation> find_danger(const Record& record, int best_column);

// Whether the move made after `index` discs left the opponent nothing to block and only moves that lose at
// once.
std::optional<Explanation> find_zugzwang(const Record& record, int index);

}  // namespace connect4
