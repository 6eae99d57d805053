// Checks all that an explanation or a follow-up says, by the plain grid and the solver's scores.
#pragma once

#include <connect4/game/explanation.h>
#include <connect4/game/strategy.h>
#include <connect4/solver/solver.h>

#include "engine/support/grid.h"

namespace connect4 {

// The empty cells where the player would make four.
Bitboard plain_threats(const Grid& grid, int player);
// The columns after which the opponent cannot make four at once.
std::vector<int> plain_safe_columns(const Grid& grid);
// Whether playing the column starts a run of at most `limit` threats that wins.
bool plain_forces_win(const Grid& grid, int column, int limit = cell_count);

// That the threat is an empty cell on a line with three of its side's discs.
void check_threat(const Grid& grid, const Threat& threat);
// That the line ends as its theme says, on its cells.
void check_pattern(const Explanation& explanation);
// That after the explained move the winner never lets the win go, and the loser holds out as long as can be.
void check_play(Solver& solver, const Explanation& explanation);
// That the follower gets the result, and the claimed cells, against every way to play.
void check_follow_up(const Record& start, const FollowUp& strategy);

}  // namespace connect4
