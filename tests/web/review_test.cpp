#include <gtest/gtest.h>

#include "web/real_engine.h"

namespace connect4 {
namespace {

constexpr std::string_view long_win = "64544526565422145564661211112277";

Rig review_of(std::string_view game, std::string_view more = "") {
  Rig rig(std::string("mode=review&pos=").append(game).append(more));
  think(rig);
  return rig;
}

const GameReview& figures(const Rig& rig) { return rig.screen<ReviewScreen>().review(); }

TEST(Review, OpensAtTheKeyMomentWithItsReasonSaidAndDrawn) {
  const Rig rig = review_of("4141474");
  EXPECT_EQ(rig.shown(), "414147");
  EXPECT_EQ(caption_of(rig),
            "Move 6: blunder|Column 7 does not block Red’s four in column 4, row 4. Better was column 4.");
  EXPECT_EQ(phone_scene(rig).spoken,
            "Move 6: blunder. Column 7 does not block Red’s four in column 4, row 4. Better was column 4.");
  EXPECT_EQ(cells_with(rig, Look::four), "d1 d2 d3 d4");
  EXPECT_TRUE(can_press(rig, "Ending: Missed block"));
}

TEST(Review, CountsABlunderAsAMistakeAndKeepsTheTurningPoint) {
  const Rig rig = review_of("4141474");
  EXPECT_EQ(figures(rig).mistake_count(Side::second), 1);
  EXPECT_EQ(figures(rig).accuracy_percent(Side::first), 100);
  EXPECT_EQ(figures(rig).accuracy_percent(Side::second), 33);
  EXPECT_EQ(figures(rig).score_after(0), Score(1));
  EXPECT_EQ(figures(rig).score_after(6), Score(18));
  EXPECT_FALSE(figures(rig).turning_point());
  EXPECT_TRUE(can_press(review_of("4434526"), "Turning point: move 4, by Black."));
}

TEST(Review, NumbersTheMovesThatAnErrorAllows) {
  const Rig rig = review_of("4434526");
  EXPECT_EQ(
      caption_of(rig),
      "Move 4: blunder|Column 4 lets Red make two threats at once, in columns 2 and 6. Better was column 5.");
  EXPECT_EQ(cells_with(rig, Look::planned), "b1 e1 f1");
}

TEST(Review, MarksEachSidesErrorsOnARowOfItsOwn) {
  const Scene scene = phone_scene(review_of("4434526"));
  const Rect graph = scene.find("graph")->rect;
  std::string rows;
  for (const Node& node : scene.nodes) {
    if (node.icon == Icon::cross && node.rect.y > graph.y && node.rect.y < graph.bottom())
      rows += node.rect.y < graph.y + graph.h / 2 ? "above " : "below ";
  }
  EXPECT_EQ(rows, "above below ");
}

TEST(Review, NextMistakeGoesRoundThePersonsOwn) {
  Rig both = review_of("4434526");
  press(both, "Next mistake");
  EXPECT_EQ(both.shown(), "443");
  press(both, "Next mistake");
  EXPECT_EQ(both.shown(), "4434");
  Rig own = review_of("4434526", "&opponent=easy&side=second");
  press(own, "Next mistake");
  EXPECT_EQ(own.shown(), "4434");
}

TEST(Review, StepsThroughWhatFollowsAndThroughTheBetterLine) {
  Rig rig = review_of("4434526");
  press(rig, "Show why");
  for (int step = 0; step < 3; ++step) press(rig, "Next move");
  EXPECT_EQ(rig.state.screen().board().winner(), Side::first);
  rig.act(CloseScreen{});
  EXPECT_EQ(rig.shown(), "4434");

  press(rig, "Better line");
  EXPECT_EQ(rig.shown(), "4435");
  rig.act(Seek{cell_count});
  EXPECT_EQ(rig.state.screen().board().winner(), Side::second);
  rig.act(Seek{0});
  EXPECT_EQ(rig.shown(), "443");
  press(rig, "Back to the game");
  EXPECT_EQ(rig.shown(), "4434");
}

TEST(Review, TryAgainSaysWhetherTheNewMoveIsRight) {
  Rig rig = review_of("4434526");
  press(rig, "Try again from here");
  EXPECT_EQ(rig.shown(), "443");
  try_columns(rig, "1");
  EXPECT_TRUE(caption_of(rig).starts_with("Not right|Column 1 lets Red make two threats")) << caption_of(rig);
  press(rig, "Try again from here");
  try_columns(rig, "2");
  EXPECT_TRUE(caption_of(rig).starts_with("Right|")) << caption_of(rig);
}

TEST(Review, AReloadOrBackReturnsToTheSideLineOrTheSecondTry) {
  for (const std::string_view button : {"Show why", "Better line", "Try again from here"}) {
    Rig rig = review_of("4434526");
    press(rig, button);
    if (can_press(rig, "Column 1")) {
      try_columns(rig, "1");
    } else {
      press(rig, "Next move");
    }
    const std::string before = rig.shown() + caption_of(rig);
    // The second comes before the engine has answered.
    rig.reload();
    rig.reload();
    think(rig);
    EXPECT_EQ(rig.shown() + caption_of(rig), before) << button;
    rig.act(Analyse{});
    rig.back();
    think(rig);
    EXPECT_EQ(rig.shown() + caption_of(rig), before) << button;
    press(rig, "Back to the game");
    EXPECT_EQ(rig.shown(), "4434") << button;
  }
}

TEST(Review, AStepAfterAReloadCallsOffTheReturnToTheSideLine) {
  Rig rig = review_of("4434526");
  press(rig, "Better line");
  rig.reload();
  rig.act(Seek{2});
  think(rig);
  EXPECT_EQ(rig.shown(), "44");
}

TEST(Review, AWrongSecondTryDoesNotGiveTheAnswerAway) {
  Rig rig = review_of("44557", "&move=5");
  press(rig, "Try again from here");
  try_columns(rig, "1");
  EXPECT_EQ(caption_of(rig), "Not right|Column 1 turns a win into a loss.");
  EXPECT_EQ(cells_with(rig, Look::planned), "");
}

TEST(Review, PlayingOnKeepsTheGameAndDoesNotCountTwice) {
  Rig rig(against("medium"));
  rig.play_both("12121272");
  rig.act(Go{review_place(rig.game())});
  think(rig);
  press(rig, "Try again from here");
  EXPECT_EQ(rig.shown(), "121212");
  press(rig, "Play on from here");
  rig.drop("1");
  EXPECT_EQ(rig.tally("medium"), (std::array{0, 0, 1, 0}));
  EXPECT_EQ(rig.library().game_count(), 2);
}

TEST(Review, TellsALongWinByItsThreatAndThenByItsRule) {
  Rig rig = review_of(long_win, "&move=8");
  EXPECT_EQ(
      caption_of(rig),
      "Move 8: best|After column 6, Black’s threat in column 3, row 2 decides it: Red runs out of moves.");
  rig.act(Seek{24});
  EXPECT_EQ(caption_of(rig), "Move 24: best|Column 2. Black wins by answering every disc on top of it.");
}

TEST(Review, LetsThePlayerWinByTheStrategyAgainstAnyDefence) {
  Rig rig = review_of(long_win);
  press(rig, "Try the strategy");
  EXPECT_EQ(rig.shown().size(), 9U);
  for (int round = 0; round < 20; ++round) {
    while (const auto column = rig.screen<ReviewScreen>().aside<StrategyTry>()->drill.shown_column()) {
      const std::string before = rig.shown();
      if (rig.state.screen().board().position().winning_moves() == 0)
        rig.act(Drop{(*column + 1) % column_count});
      ASSERT_EQ(rig.shown(), before);
      try_columns(rig, column_text(*column));
    }
    EXPECT_EQ(rig.state.screen().board().winner(), Side::second) << rig.shown();
    press(rig, "Try again from here");
  }
}

TEST(Review, JudgesOnlyTheMovesThatWerePlayed) {
  const Rig rig = review_of("4434526", "&given=4");
  EXPECT_EQ(figures(rig).mistake_count(Side::first) + figures(rig).mistake_count(Side::second), 0);
  EXPECT_EQ(rig.shown(), "4434526");
}

TEST(Hint, TellsWhatThenWhereThenTheColumn) {
  Rig rig("pos=443&opponent=human");
  press(rig, "Hint");
  EXPECT_EQ(caption_of(rig),
            "Hint 1 of 3|Watch out: Red is about to make an open three, with room at both ends.");
  EXPECT_EQ(cells_with(rig, Look::target), "");
  EXPECT_TRUE(rig.game().helped);
  press(rig, "Hint");
  EXPECT_EQ(caption_of(rig), "Hint 2 of 3|Look at the ringed discs, in columns 3 to 4.");
  EXPECT_EQ(cells_with(rig, Look::target), "c1 d1");
  EXPECT_FALSE(can_press(rig, "Column 5, suggested"));
  press(rig, "Hint");
  EXPECT_EQ(caption_of(rig),
            "Hint 3 of 3|Column 5 stops Red from making two threats at once, in columns 2 and 6.");
  EXPECT_EQ(cells_with(rig, Look::four), "b1 c1 d1 e1 f1");
  EXPECT_TRUE(can_press(rig, "Column 5, suggested"));
}

TEST(Hint, WithoutAThemeNarrowsTheColumnsDown) {
  Rig rig(two_people);
  for (const char* words : {"Only one move wins.", "The move is in columns 3 to 5.",
                            "Column 4 wins in 21, and no other column wins."}) {
    press(rig, "Hint");
    EXPECT_EQ(phone_scene(rig).find("detail")->name, words);
  }
}

TEST(Threats, ShowTheirFoursAndExplainOddAndEven) {
  Rig rig("mode=analysis&pos=4335445&threats=on");
  think(rig);
  EXPECT_EQ(cells_with(rig, Look::four), "b2 c2 d2 e2 f2");
  EXPECT_TRUE(caption_of(rig).ends_with("odd rows tend to fall to Red and even rows to Black."));
}

}  // namespace
}  // namespace connect4
