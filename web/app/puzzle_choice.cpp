#include <connect4/app/puzzle_choice.h>
#include <connect4/game/player_rating.h>
#include <connect4/game/text.h>

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <limits>

namespace connect4 {

bool fits_topic(const Puzzle& puzzle, std::string_view topic) {
  if (topic == defence_topic) return puzzle.goal == Goal::hold;
  const std::optional<MoveTheme> theme = parse_name<MoveTheme>(move_theme_names, topic);
  return !theme || theme == puzzle.theme;
}

PuzzleStanding puzzle_standing(const Library& library) {
  PlayerRating player;
  for (const Attempt* attempt : library.attempts()) {
    if (attempt->rating > 0) player = after_game(player, attempt->rating, attempt->is_clean() ? 1 : 0);
  }
  return {static_cast<int>(player.rating), std::max(player.streak, 0)};
}

PuzzleMark puzzle_mark(const std::vector<const Attempt*>& attempts, const Record& puzzle) {
  PuzzleMark mark = PuzzleMark::untried;
  for (const Attempt* attempt : attempts) {
    if (attempt->puzzle.position() != puzzle.position()) continue;
    if (attempt->solved)
      return attempt->helped || mark == PuzzleMark::unsolved ? PuzzleMark::helped : PuzzleMark::clean;
    mark = PuzzleMark::unsolved;
  }
  return mark;
}

std::optional<int> index_of_puzzle(const App& app, const Record& start) {
  const auto found = std::ranges::find(app.puzzles, start, &Puzzle::record);
  if (found == app.puzzles.end()) return std::nullopt;
  return static_cast<int>(found - app.puzzles.begin());
}

int puzzle_of_the_day(const App& app) {
  assert(!app.puzzles.empty());
  // A prime stride longer than the list visits every puzzle before any comes again, and mixes the kinds.
  constexpr std::uint64_t stride = 7'919;
  return static_cast<int>(static_cast<std::uint32_t>(app.surroundings.day) * stride % app.puzzles.size());
}

int suited_puzzle(App& app, std::string_view topic) {
  assert(!app.puzzles.empty());
  // All in rating points. The spread lets themes and colours vary among puzzles that suit about as well.
  constexpr int spread = 80;
  constexpr int newcomer_defence_cost = 200;
  constexpr int repeat_cost = 10'000;
  const std::vector<const Attempt*> attempts = app.library.attempts();
  const int target = attempts.empty() ? 0 : puzzle_standing(app.library).rating;
  int best = 0;
  int least_cost = std::numeric_limits<int>::max();
  for (int index = 0; index < std::ssize(app.puzzles); ++index) {
    const Puzzle& puzzle = app.puzzles[index];
    int cost = std::abs(puzzle.rating - target) + app.random.below(spread);
    if (attempts.empty() && puzzle.goal == Goal::hold) cost += newcomer_defence_cost;
    if (cost >= least_cost || !fits_topic(puzzle, topic)) continue;
    cost += repeat_cost * static_cast<int>(puzzle_mark(attempts, puzzle.record));
    if (cost >= least_cost) continue;
    best = index;
    least_cost = cost;
  }
  return best;
}

}  // namespace connect4
