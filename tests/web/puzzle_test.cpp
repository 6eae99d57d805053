#include <gtest/gtest.h>

#include <set>

#include "web/rig.h"

namespace connect4 {
namespace {

PuzzlePhase phase_of(const Rig& rig) { return rig.screen<PuzzleScreen>().phase(rig.state.app); }
const Position& position_of(const Rig& rig) { return rig.state.screen().board().position(); }

TEST(Puzzle, AWrongMoveIsRefutedAndTakenBack) {
  Rig rig;
  const Record start = puzzles()[0].record;
  rig.act(Go{puzzle_place(start)});
  rig.act(Drop{column_of(start.position().playable())});
  rig.answer({.column = column_of(position_of(rig).playable()),
              .judgement = Judgement{start.size(), Verdict::mistake}});
  rig.wait(500);
  EXPECT_EQ(phase_of(rig), PuzzlePhase::refuted);
  EXPECT_EQ(rig.shown().size(), start.size() + 2);
  EXPECT_FALSE(rig.state.screen().accepts_moves(rig.state.app));
  rig.act(Undo{});
  EXPECT_EQ(rig.shown(), to_text(start));
}

// The move after which the mover makes four whatever the answer, found by trying them all.
int win_in_two(const Position& position) {
  for (int column = 0; column < column_count; ++column) {
    if (!position.has_room(column)) continue;
    const Position next = position.after(column);
    bool wins = next.winning_moves() == 0;
    for (int reply = 0; reply < column_count; ++reply)
      wins = wins && (!next.has_room(reply) || next.after(reply).winning_moves() != 0);
    if (wins) return column;
  }
  return -1;
}

TEST(Puzzle, OutlivesAReloadAndIsRememberedOnceSolved) {
  const Puzzle& puzzle = puzzles()[0];
  ASSERT_EQ(puzzle.win_in, 2);
  Rig rig;
  rig.act(Go{puzzle_place(puzzle.record)});
  rig.act(Drop{win_in_two(position_of(rig))});
  const Reply right{.column = column_of(position_of(rig).playable()),
                    .judgement = Judgement{puzzle.record.size()}};
  rig.answer(right);
  rig.wait(500);
  const std::string shown = rig.shown();
  rig.reload();
  rig.answer(right);
  EXPECT_EQ(rig.shown(), shown);
  EXPECT_EQ(rig.screen<PuzzleScreen>().moves_left(), 1);
  rig.act(Drop{column_of(position_of(rig).winning_moves())});
  EXPECT_EQ(phase_of(rig), PuzzlePhase::solved);
  const Rig later = rig.open_tab("mode=puzzle");
  EXPECT_EQ(solved_count(later.state.app), 1);
  EXPECT_EQ(next_puzzle(later.state.app, -1), 1);
}

TEST(Puzzle, AnyWinCanBeOneAndNothingElse) {
  for (const auto& [score, phase] : {std::pair{18, PuzzlePhase::solving}, {0, PuzzlePhase::not_a_win}}) {
    Rig rig("mode=puzzle&position=4455");
    rig.answer({.score = Score(score)});
    EXPECT_EQ(rig.shown(), "4455");
    EXPECT_EQ(phase_of(rig), phase);
  }
}

TEST(Puzzle, NoDailyOneRepeatsUntilAllHaveHadTheirDay) {
  App app = Rig("mode=puzzle").state.app;
  std::set<int> seen;
  for (std::size_t day = 0; day < puzzles().size(); ++day) {
    app.surroundings.day = 20'820 + static_cast<int>(day);
    seen.insert(puzzle_of_the_day(app));
  }
  EXPECT_EQ(seen.size(), puzzles().size());
}

}  // namespace
}  // namespace connect4
