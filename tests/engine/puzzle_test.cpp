#include <connect4/coach/guide.h>
#include <connect4/coach/review.h>
#include <connect4/game/puzzle.h>
#include <connect4/shipped/shipped.h>

#include <algorithm>
#include <map>
#include <set>

#include "engine/support/games.h"

namespace connect4 {
namespace {

// Those of the first release, which people know by their numbers.
constexpr std::size_t first_release_count = 528;

class Puzzles : public testing::Test {
 protected:
  int count_columns_reaching(const Position& position, Score score) {
    return static_cast<int>(std::ranges::count_if(centre_out, [&](int column) {
      return position.has_room(column) && solver_.column_reaches(position, column, score, unlimited_).value();
    }));
  }

  void check_win(const Puzzle& puzzle) {
    const Score in_time(22 - (puzzle.record.size() / 2 + puzzle.win_in));
    EXPECT_EQ(count_columns_reaching(puzzle.record.position(), in_time), 1);
    EXPECT_EQ(solver_.is_at_least(puzzle.record.position(), Score(in_time.value() + 1), unlimited_), false);
  }

  void check_defence(const Puzzle& puzzle) {
    const int longest_loss = (puzzle.record.size() + 1) / 2 + puzzle.win_in - 22;
    EXPECT_EQ(count_columns_reaching(puzzle.record.position(), Score(longest_loss + 1)), 1);
    EXPECT_GT(count_columns_reaching(puzzle.record.position(), Score(longest_loss)), 1);
    EXPECT_EQ(solver_.is_at_least(puzzle.record.position(), Score(0), unlimited_), true);
  }

  void check_theme(const Puzzle& puzzle) {
    const Record& record = puzzle.record;
    if (puzzle.goal == Goal::win) {
      const auto named = Guide(record).advance(solver_, unlimited_).value().explanation;
      EXPECT_TRUE(named && named->theme == puzzle.theme);
      return;
    }
    int losing_so = 0;
    for (int column = 0; column < column_count; ++column) {
      if (!record.can_play(column)) continue;
      const auto named =
          MoveReview(record.after(column), record.size()).advance(solver_, unlimited_).value().explanation;
      if (named && named->role == MoveRole::allowed && named->theme == puzzle.theme) ++losing_so;
    }
    EXPECT_GT(2 * losing_so, std::popcount(record.position().playable()) - 1);
  }

  Solver solver_ = shipped_solver();
  Budget unlimited_;
};

TEST_F(Puzzles, EachHasOneFirstMoveThatReachesItsGoal) {
  for (std::size_t index = 0; index < puzzles().size(); ++index) {
    const Puzzle& puzzle = puzzles()[index];
    SCOPED_TRACE(to_text(puzzle.record));
    puzzle.goal == Goal::win ? check_win(puzzle) : check_defence(puzzle);
  }
}

TEST_F(Puzzles, HaveTheThemesThatTheCoachNames) {
  for (std::size_t index = first_release_count; index < puzzles().size(); index += 13) {
    SCOPED_TRACE(to_text(puzzles()[index].record));
    check_theme(puzzles()[index]);
  }
}

TEST_F(Puzzles, AreManyDistinctAndVaried) {
  std::set<std::uint64_t> keys;
  std::map<MoveTheme, int> themes;
  std::map<int, int> ratings;
  for (const Puzzle& puzzle : puzzles()) {
    const Position& position = puzzle.record.position();
    keys.insert(position.folded_key());
    ++themes[puzzle.theme];
    ++ratings[puzzle.rating / 300];
  }
  EXPECT_GE(puzzles().size(), 3'000U);
  EXPECT_EQ(keys.size(), puzzles().size());
  EXPECT_GE(std::ranges::count(puzzles(), Goal::hold, &Puzzle::goal), 1'000);
  EXPECT_EQ(themes.size(), 8U);
  for (const auto& [theme, count] : themes) EXPECT_GE(count, 50);
  for (int band = 0; band < 6; ++band) EXPECT_GE(ratings[band], 50) << band * 300;
}

TEST_F(Puzzles, OfTheFirstReleaseKeepTheirMovesAndTheirNumbers) {
  std::uint32_t hash = 0;
  for (const Puzzle& puzzle : puzzles().first(first_release_count)) {
    for (const char symbol : to_text(puzzle.record) + '\n')
      hash = hash * 31 + static_cast<unsigned char>(symbol);
  }
  EXPECT_EQ(hash, 3042559804U);
}

}  // namespace
}  // namespace connect4
