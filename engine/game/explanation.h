// Why a move was good or bad, as cells and moves that can be drawn on the board and put into any language.
#pragma once

#include <connect4/game/judgement.h>
#include <connect4/game/record.h>
#include <connect4/game/threats.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace connect4 {

// Where several fit, the first is given.
enum class MoveTheme : std::uint8_t {
  missed_win,      // The mover could have made four.
  missed_block,    // The opponent had one playable four, and still has.
  played_under,    // The move made the opponent's four playable, and another was safe.
  double_threat,   // Two playable fours at once.
  stacked_threat,  // Two threats, one above the other.
  forcing_line,    // A run of threats that must each be blocked, ending in one of the two above.
  odd_threat,      // The loser runs out of other moves and has to play under it. On row 3 or 5.
  even_threat,     // Likewise, on row 2, 4 or 6.
  zugzwang,        // The opponent has nothing to block, yet every move of theirs loses at once.
};

inline constexpr std::array<std::string_view, 9> move_theme_names = {
    "missed-win",   "missed-block", "played-under", "double-threat", "stacked-threat",
    "forcing-line", "odd-threat",   "even-threat",  "zugzwang"};

// What the move did about the theme.
enum class MoveRole : std::uint8_t {
  made,     // The mover wins by it.
  kept,     // The same, with threats that were there before. Only in a hint.
  allowed,  // The opponent wins by it, and a better move would have stopped that or put it off.
  missed,   // The mover could have won by it, with another move.
  spoiled,  // The same, and the move was right under the mover's own threat, which can now be blocked.
};

inline constexpr std::array<std::string_view, 5> move_role_names = {"made", "kept", "allowed", "missed",
                                                                    "spoiled"};

struct Explanation {
  MoveTheme theme = MoveTheme::missed_win;
  MoveRole role = MoveRole::missed;
  // Discs on the board before the move.
  int index = 0;
  // A whole game that shows the theme and ends in its four. Its move at `index` is the one explained or, if
  // that missed or spoiled the theme, the better one.
  Record line{};
  // The threats that win: one or two cells, or all that could have been played for a missed win.
  Bitboard cells = 0;

  bool is_error() const { return role != MoveRole::made && role != MoveRole::kept; }
  // Whose threats they are.
  Side winner() const { return side_to_move(line.size() - 1); }
  // The N of "wins in N" along the line, from before the move.
  int winner_moves() const { return (line.size() - index + 1) / 2; }
  // The winner's moves in a row, after `index` discs and just before the four, that each had to be blocked.
  int threat_run() const;
  // Whether the run is all of the winner's moves before the four. If not, quiet moves come first, and the
  // loser's replies in the line are the longest defence but not the only one.
  bool is_forced() const { return threat_run() == winner_moves() - 1; }
  // Discs on the board when the last of `cells` became a threat. Up to `index`, all were there already.
  int made_at() const;
  // Discs on the board that shows the theme best. The moves from `index` up to there are the ones to number.
  int shown_at() const;
  // `cells`, each with its four.
  std::vector<Threat> threats() const;

  bool operator==(const Explanation&) const = default;
};

// A verdict as people are told it.
enum class Mark : std::uint8_t {
  best,
  slower,
  mistake,
  // Whether or not the result changed, it passed over a four, or left the opponent a win in which every reply
  // is forced.
  blunder,
};

inline constexpr std::array<std::string_view, 4> mark_names = {"best", "slower", "mistake", "blunder"};

Mark mark_of(Verdict verdict, const std::optional<Explanation>& explanation);

// Of the move made after `index` discs, if it is a missed win, a missed block or a move under a threat.
std::optional<Explanation> find_oversight(const Record& record, int index);

// How the game was won: by the loser's last move if that was an oversight, and otherwise by the winner's move
// that made the double, stacked, odd or even threat. Empty only if nobody has won.
std::optional<Explanation> ending_of(const Record& record);

}  // namespace connect4
