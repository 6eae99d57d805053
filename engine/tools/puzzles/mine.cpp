#include "mine.h"

#include <connect4/coach/computer_move.h>
#include <connect4/coach/guide.h>
#include <connect4/coach/review.h>

#include <algorithm>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "rate.h"

namespace connect4 {
namespace {

using enum MoveTheme;

struct Quota {
  Goal goal;
  MoveTheme theme;
  int count;
  // Of any one length, so that the shortest, which come up most, do not fill it.
  int count_of_a_length;
};

constexpr std::array<Quota, 11> quotas = {{
    {Goal::win, missed_win, 150, 150},
    {Goal::win, double_threat, 450, 200},
    {Goal::win, stacked_threat, 400, 170},
    {Goal::win, forcing_line, 750, 200},
    {Goal::win, odd_threat, 200, 60},
    {Goal::win, even_threat, 200, 60},
    {Goal::hold, missed_block, 150, 150},
    {Goal::hold, played_under, 50, 50},
    {Goal::hold, double_threat, 350, 200},
    {Goal::hold, stacked_threat, 150, 80},
    {Goal::hold, forcing_line, 350, 120},
}};

// The quotas leave few for a strong player, so hard ones make up the number.
constexpr std::size_t full_count = 3'400;
constexpr int hard_rating = 1'400;

constexpr int max_win_in = 7;
// Earlier boards look alike, and on later ones few columns are left to choose from.
constexpr int min_discs = 7;
constexpr int max_discs = 32;
constexpr int min_choices = 4;
// Medium's play, with a club player's lapses.
constexpr int lapse_percent = 30;

Record plausible_game(Solver& solver, Random& random) {
  Record record;
  while (record.size() <= max_discs && !record.is_over()) {
    const Level level = random.chance(lapse_percent) ? Level::easy : Level::medium;
    record.play(computer_move(solver, record.position(), level, random.next()));
  }
  return record;
}

// The slowest win that counts, for whoever moves after `disc_count` discs.
Score slowest_win(int disc_count) {
  return Score(std::max(Score::win_now(disc_count).value() - max_win_in + 1, 1));
}

// A choice among very few columns would make itself. A threat that wins as the board fills leaves few that
// are safe, and is hard enough with three.
bool leaves_a_choice(const Position& position, MoveTheme theme) {
  if (theme <= played_under) return std::popcount(position.playable()) >= min_choices;
  return std::popcount(safe_moves(position)) >= (theme >= odd_threat ? min_choices - 1 : min_choices);
}

// Its theme is the one that a hint names.
std::optional<Puzzle> as_win(Solver& solver, const Record& record) {
  Budget unlimited;
  const BestColumns best = solver.best_columns(record.position(), unlimited).value();
  if (best.columns.count() != 1) return std::nullopt;
  const auto explanation = Guide(record).advance(solver, unlimited).value().explanation;
  if (!explanation || explanation->role == MoveRole::allowed) return std::nullopt;
  return Puzzle{record, Goal::win, best.score.winner_moves(record.size()), explanation->theme};
}

std::optional<Puzzle> as_defence(Solver& solver, const Record& record) {
  const Position& position = record.position();
  Budget unlimited;
  std::vector<int> losing;
  std::optional<int> holding;
  for (const int column : centre_out) {
    if (!position.has_room(column)) continue;
    if (solver.is_at_least(position.after(column), slowest_win(record.size() + 1), unlimited).value()) {
      losing.push_back(column);
    } else if (std::exchange(holding, column)) {
      return std::nullopt;
    }
  }
  if (!holding || !solver.column_reaches(position, *holding, Score(0), unlimited).value())
    return std::nullopt;

  Puzzle puzzle{record, Goal::hold};
  std::map<MoveTheme, std::size_t> themes;
  for (const int column : losing) {
    const ReviewedMove move =
        MoveReview(record.after(column), record.size()).advance(solver, unlimited).value();
    puzzle.win_in = std::max(puzzle.win_in, move.judgement.played.winner_moves(record.size()));
    if (move.explanation && move.explanation->role == MoveRole::allowed) ++themes[move.explanation->theme];
  }
  for (const auto& [theme, count] : themes) {
    puzzle.theme = theme;
    if (2 * count > losing.size()) return puzzle;
  }
  return std::nullopt;
}

std::optional<Puzzle> as_puzzle(Solver& solver, const Record& record) {
  const Position& position = record.position();
  if (std::popcount(position.playable()) < min_choices - 1) return std::nullopt;
  Budget unlimited;
  const bool wins = solver.is_at_least(position, slowest_win(record.size()), unlimited).value();
  const auto puzzle = wins ? as_win(solver, record) : as_defence(solver, record);
  return puzzle && leaves_a_choice(position, puzzle->theme) ? puzzle : std::nullopt;
}

bool has_room(const Quota& quota, std::span<const Puzzle> known, std::optional<int> win_in = {}) {
  int count = 0;
  int of_the_length = 0;
  for (const Puzzle& puzzle : known) {
    if (puzzle.goal != quota.goal || puzzle.theme != quota.theme) continue;
    ++count;
    if (puzzle.win_in == win_in) ++of_the_length;
  }
  return count < quota.count && of_the_length < quota.count_of_a_length;
}

bool is_known(const Puzzle& puzzle, std::span<const Puzzle> known) {
  const Position& position = puzzle.record.position();
  return std::ranges::any_of(known, [&](const Puzzle& other) {
    return other.record.position() == position || other.record.position() == position.mirror();
  });
}

Puzzle find_puzzle(Solver& solver, std::span<const Puzzle> known,
                   const std::function<bool(const Puzzle&)>& is_wanted) {
  Random random(known.size());
  for (;;) {
    // One puzzle a game at most, since its neighbours would be the same idea again.
    const Record game = plausible_game(solver, random);
    std::vector<Puzzle> found;
    for (int disc_count = game.size() - 1; disc_count >= min_discs; --disc_count) {
      const auto puzzle = as_puzzle(solver, game.prefix(disc_count));
      if (puzzle && !is_known(*puzzle, known) && is_wanted(*puzzle)) found.push_back(*puzzle);
    }
    if (!found.empty()) return found[random.below(static_cast<int>(found.size()))];
  }
}

}  // namespace

std::optional<Puzzle> mine_puzzle(Solver& solver, std::span<const Puzzle> known) {
  const auto fills_a_quota = [&](const Puzzle& puzzle) {
    return std::ranges::any_of(quotas, [&](const Quota& quota) {
      return quota.goal == puzzle.goal && quota.theme == puzzle.theme &&
             has_room(quota, known, puzzle.win_in);
    });
  };
  // Rating takes time, and a short puzzle is seldom hard.
  const auto is_hard = [&](const Puzzle& puzzle) {
    return puzzle.win_in > max_win_in / 2 + 1 && rate_puzzle(solver, puzzle) >= hard_rating;
  };
  if (std::ranges::any_of(quotas, [&](const Quota& quota) { return has_room(quota, known); }))
    return find_puzzle(solver, known, fills_a_quota);
  if (known.size() < full_count) return find_puzzle(solver, known, is_hard);
  return std::nullopt;
}

}  // namespace connect4
