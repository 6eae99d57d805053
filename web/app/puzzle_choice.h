// How the player has done at puzzles, and which one comes next.
#pragma once

#include <connect4/app/app.h>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace connect4 {

// A topic is one of these, or the name of a theme.
inline constexpr std::string_view any_topic = "any";
inline constexpr std::string_view defence_topic = "defence";
inline constexpr std::string_view mistakes_topic = "mistakes";

// Every puzzle fits a topic that is not known.
bool fits_topic(const Puzzle& puzzle, std::string_view topic);

// Only the first go at a puzzle counts: as a win if it was solved cleanly, and otherwise as a loss.
struct PuzzleStanding {
  int rating = 0;
  // Clean solves since the last go that was not one.
  int streak = 0;
};

PuzzleStanding puzzle_standing(const Library& library);

enum class PuzzleMark : std::uint8_t {
  untried,
  unsolved,
  // Solved, but only after a hint or a wrong try.
  helped,
  clean,
};

// `attempts` are oldest first.
PuzzleMark puzzle_mark(const std::vector<const Attempt*>& attempts, const Record& puzzle);

// The rest need the list to have come.
std::optional<int> index_of_puzzle(const App& app, const Record& start);
// Every player gets the same one without asking a server.
int puzzle_of_the_day(const App& app);
// One of the topic's near the player's rating, and untried if any is. A newcomer gets the easiest.
int suited_puzzle(App& app, std::string_view topic);

}  // namespace connect4
