#include <gtest/gtest.h>

#include <set>

#include "web/rig.h"

namespace connect4 {
namespace {

ColumnScores favouring(int column) {
  ColumnScores scores;
  scores.fill(Score(-1));
  scores[column] = Score(2);
  return scores;
}

TEST(Analysis, FillsInAsFoundAndForgetsOnAMove) {
  Rig rig(board_against(Opponent::human, "44"));
  rig.act(Verb::open_analysis);
  rig.answer({.status = Status::part, .scores = {Score(1)}});
  EXPECT_EQ(rig.state.analysis.scores[0], Score(1));
  EXPECT_FALSE(rig.state.analysis.best_column());
  rig.drop("3");
  EXPECT_EQ(rig.state.analysis.scores, ColumnScores{});
  rig.act(Verb::close_screen);
  EXPECT_EQ(rig.shown(), "44");
}

TEST(Analysis, PlaysOutTheBestLineAndHandsOverToAMatch) {
  Rig rig;
  rig.act(Verb::open_analysis);
  rig.act({Verb::play_best_line, true});
  for (const int column : {5, 1, 2}) {
    rig.answer({.scores = favouring(column)});
    rig.wait(800);
  }
  EXPECT_EQ(rig.shown(), "623");
  rig.act({Verb::open_dialog, Dialog::play_from_here});
  rig.act({Verb::set_level, Level::perfect});
  rig.act(Verb::start_match);
  EXPECT_EQ(rig.game().record(), moves("623"));
  EXPECT_EQ(rig.game().opponent, Opponent::perfect);
  EXPECT_TRUE(rig.game().human_to_move() && rig.game().helped);
}

TEST(Analysis, APastedPositionLoadsAndABadOneLosesNothing) {
  Rig rig(board_against(Opponent::human));
  rig.drop("12");
  rig.act({Verb::open_dialog, Dialog::open_position});
  rig.send(event::Edit{"448"});
  rig.act(Verb::load_draft);
  EXPECT_EQ(rig.state.notice.value().detail, "move 3: there is no column 8");
  EXPECT_EQ(rig.state.draft, "448");
  rig.send(event::Edit{"D1 d2 E1 c1"});
  rig.act(Verb::load_draft);
  EXPECT_EQ(rig.shown(), "4453");
  EXPECT_EQ(rig.game().record(), moves("12"));
}

TEST(Review, OpensAtTheLastMistakeAndTriesAgainWithoutCountingTwice) {
  Rig rig(board_against(Opponent::medium));
  rig.play_both("12121272");
  rig.act(Verb::open_review);
  for (int index = 7; index >= 0; --index) {
    Verdict verdict = index == 1 || index == 6 ? Verdict::mistake : Verdict::best;
    if (index == 2) verdict = Verdict::slower;
    rig.answer({.status = Status::part, .judgement = Judgement{index, verdict, Score(index), Score(9)}});
  }
  const Review& review = rig.state.review;
  EXPECT_EQ(rig.shown(), "1212127");
  EXPECT_EQ(review.accuracy_percent(Side::first), 63);
  EXPECT_EQ(review.accuracy_percent(Side::second), 75);
  EXPECT_EQ(review.standing(0), Score(9));
  EXPECT_EQ(review.standing(4), Score(-3));
  rig.act(Verb::try_again);
  EXPECT_EQ(rig.shown(), "121212");
  rig.drop("1");
  EXPECT_EQ(rig.state.tally.rows[2], (Tally::Row{0, 0, 1, 0}));
}

TEST(Puzzle, AWrongMoveIsRefutedAndTakenBack) {
  Rig rig;
  rig.act({Verb::open_puzzle, 0});
  const Record start = rig.state.puzzle.record;
  const int column = column_of(start.position().playable());
  rig.act({Verb::drop, column});
  const int reply = column_of(rig.state.puzzle.record.position().playable());
  rig.answer({.column = reply, .judgement = Judgement{start.size(), Verdict::mistake}});
  rig.wait(500);
  EXPECT_EQ(rig.state.puzzle.phase, PuzzlePhase::refuted);
  EXPECT_EQ(rig.state.puzzle.record.size(), start.size() + 2);
  EXPECT_FALSE(rig.state.accepts_moves());
  rig.act(Verb::try_again);
  EXPECT_EQ(rig.state.puzzle.record, start);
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

TEST(Puzzle, SolvingOneIsRememberedAcrossVisits) {
  ASSERT_EQ(puzzles()[0].win_in, 2);
  Rig rig;
  rig.act({Verb::open_puzzle, 0});
  const Record& record = rig.state.puzzle.record;
  rig.act({Verb::drop, win_in_two(record.position())});
  rig.answer({.column = column_of(record.position().playable()), .judgement = Judgement{record.size() - 1}});
  rig.wait(500);
  EXPECT_EQ(rig.state.puzzle.moves_left(), 1);
  rig.act({Verb::drop, column_of(record.position().winning_moves())});
  EXPECT_EQ(rig.state.puzzle.phase, PuzzlePhase::solved);
  const Rig later({}, rig.disk);
  EXPECT_EQ(later.state.progress.count(), 1);
  EXPECT_EQ(later.state.progress.next_after(-1), 1);
}

TEST(Puzzle, NoDailyOneRepeatsUntilAllHaveHadTheirDay) {
  std::set<int> seen;
  for (int day = 0; day < static_cast<int>(puzzles().size()); ++day)
    seen.insert(puzzle_of_the_day(20'820 + day));
  EXPECT_EQ(seen.size(), puzzles().size());
}

}  // namespace
}  // namespace connect4
