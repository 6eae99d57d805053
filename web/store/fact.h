// The kinds of thing that are stored, each under a key of its own. Totals are never among them: they are
// derived, so that nothing can count twice.
#pragma once

#include <connect4/game/explanation.h>
#include <connect4/store/game.h>
#include <connect4/store/room.h>
#include <connect4/store/tally.h>

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace connect4 {

// Stands under a deleted game's key, so that a tab which still holds the game does not bring it back.
struct Deletion {
  int revision = 0;

  bool operator==(const Deletion&) const = default;
};

// One go at a puzzle. Puzzles are known by their moves, so that this survives a change to the list.
struct Attempt {
  Record puzzle;
  Date date = 0;
  // By a hint or a wrong try.
  bool helped = false;
  bool solved = true;
  // The puzzle's, if this go counts towards the player's rating and streak.
  int rating = 0;

  bool is_clean() const { return solved && !helped; }
  bool operator==(const Attempt&) const = default;
};

// What the review of a game says of the person who played it. It could be worked out again, but that takes
// the engine a while.
struct Findings {
  // The game's, when it was reviewed.
  int revision = 0;
  int accuracy_percent = 0;
  // The theme of their key moment, if it has one, and how many discs were on the board before that move.
  std::optional<MoveTheme> theme{};
  int index = 0;
  Date date = 0;

  bool operator==(const Findings&) const = default;
};

// A setting's value.
struct Choice {
  std::string value;
  // What the element's attributes asked for at the time, if anything.
  std::string under{};
  Date date = 0;

  bool operator==(const Choice&) const = default;
};

// Results from format 1, which kept their totals and not their games.
struct Balance {
  std::vector<TallyRow> rows;
  Date date = 0;

  bool operator==(const Balance&) const = default;
};

using Fact = std::variant<Game, Deletion, Attempt, Findings, Choice, Balance, Room>;

// A key is one of these and a name. A game's name is its id.
inline constexpr std::string_view game_prefix = "game/";
inline constexpr std::string_view attempt_prefix = "attempt/";
// Named after their game, and left out of a backup.
inline constexpr std::string_view findings_prefix = "findings/";
inline constexpr std::string_view setting_prefix = "setting/";
inline constexpr std::string_view balance_prefix = "balance/";
inline constexpr std::string_view room_prefix = "room/";
// A Choice that is true of this browser alone, and so is left out of a backup.
inline constexpr std::string_view local_prefix = "local/";

inline std::string key_of(std::string_view prefix, std::string_view name) {
  return std::string(prefix).append(name);
}

struct KeyedFact {
  std::string key;
  Fact fact;
};

// What two facts under one key come to. Merging again, or in another order, changes nothing, so every tab
// ends with the same whichever writes it hears of first.
Fact merged(const Fact& one, const Fact& two);

}  // namespace connect4
