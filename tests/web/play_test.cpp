#include <gtest/gtest.h>

#include <set>

#include "web/rig.h"

namespace connect4 {
namespace {

// Wins, helped wins, losses and draws.
using Counts = std::array<int, 4>;

TEST(Play, FiveInARowIsOneWin) {
  Rig rig(two_people);
  rig.drop("1122445537");
  EXPECT_EQ(rig.shown(), "112244553");
  EXPECT_EQ(rig.tally("human"), (Counts{1, 0, 0, 0}));
  EXPECT_EQ(std::popcount(rig.state.app.motion.record.position().winning_discs()), 5);
}

TEST(Play, AWinOnTheLastCellIsNoDraw) {
  Rig rig(two_people);
  rig.drop("211131416572345677654327654322345677654321");
  EXPECT_EQ(rig.tally("human"), (Counts{0, 0, 1, 0}));
}

TEST(Play, TheBannerFollowsTheEndingOrASkip) {
  const auto in_ending = [](const Rig& rig) { return rig.screen<PlayScreen>().in_ending(rig.state.app); };
  Rig waits(two_people);
  waits.drop("1212121");
  Rig skips = waits;
  waits.wait(1000);
  EXPECT_TRUE(in_ending(waits));
  waits.wait(1000);
  EXPECT_FALSE(in_ending(waits));
  skips.act(SkipEnding{});
  EXPECT_FALSE(in_ending(skips));
}

TEST(Play, TheComputerTakesAMomentAndBasicNeedsNoEngine) {
  Rig rig(against("basic"));
  rig.drop("12");
  rig.wait(400);
  EXPECT_EQ(rig.shown(), "1");
  rig.wait(100);
  EXPECT_EQ(rig.shown(), "14");
  EXPECT_TRUE(rig.log.requests.empty());
}

TEST(Play, EasyVariesWithTheSeedAndRepeatsForOne) {
  const auto game = [](int seed) {
    Rig rig(against("easy") + "&seed=" + std::to_string(seed));
    for (const char* column : {"1", "7", "1"}) {
      rig.drop(column);
      rig.wait(500);
    }
    return rig.shown();
  };
  std::set<std::string> games;
  for (int seed = 0; seed < 20; ++seed) games.insert(game(seed));
  EXPECT_GT(games.size(), 5);
  EXPECT_EQ(game(3), game(3));
}

TEST(Play, ADoubleClickDoesNotPlayTheOtherPersonsTurn) {
  Rig rig(two_people);
  for (int click = 0; click < 10; ++click) {
    rig.act(Drop{.column = click % 7, .by_pointer = true});
    rig.wait(20);
  }
  EXPECT_EQ(rig.shown(), "1");
  rig.act(Drop{.column = 0, .by_pointer = true});
  EXPECT_EQ(rig.shown(), "1");
  rig.wait(200);
  rig.act(Drop{.column = 0, .by_pointer = true});
  EXPECT_EQ(rig.shown(), "11");
}

TEST(Play, ClocksAreTrueAndPauseWithTheMenu) {
  Rig rig(two_people);
  for (const char* column : {"1", "2", "3", "4"}) {
    rig.wait(column[0] % 2 == 1 ? 700 : 300);
    rig.drop(column);
  }
  rig.act(OpenDialog{MenuDialog::name});
  rig.wait(60'000);
  EXPECT_EQ(rig.game().clocks_ms, (std::array{1400, 600}));
}

TEST(Play, AnIdleGameAsksForNoWakeButTheClocksAndWritesNothing) {
  Rig rig(two_people);
  rig.drop("4");
  rig.log = {};
  rig.wait(5500);
  EXPECT_TRUE(rig.log.writes.empty());
  EXPECT_NEAR(rig.next_wake_ms().value(), rig.now_ms + 500, 2);
  rig.send(Surroundings{.visible = false});
  EXPECT_FALSE(rig.next_wake_ms());
  rig.send(Surroundings{});
  rig.act(switch_to(Setting::timers, false));
  EXPECT_FALSE(rig.next_wake_ms());
}

TEST(Play, ChangingSidesAfterAWinLeavesTheResult) {
  Rig rig(against("medium"), {.page = false});
  rig.play_both("1212121");
  rig.set("side", "second");
  EXPECT_EQ(rig.tally("medium"), (Counts{1, 0, 0, 0}));
  rig.act(Restart{});
  EXPECT_TRUE(rig.game().computer_to_move());
}

TEST(Undo, ReturnsToTheHumansTurnAndRedoComesBack) {
  Rig rig(against("medium"));
  rig.play_both("4453");
  rig.act(Undo{});
  EXPECT_EQ(rig.shown(), "44");
  rig.act(Undo{});
  rig.act(Undo{});
  EXPECT_EQ(rig.shown(), "");
  rig.act(Redo{});
  EXPECT_EQ(rig.shown(), "44");
  rig.drop("1");
  EXPECT_FALSE(rig.game().redo_target());
  EXPECT_TRUE(rig.game().moves.contains(moves("4453")));
}

TEST(Undo, LeavesTheComputersOpeningAndGivenMoves) {
  Rig rig("pos=44&opponent=medium&side=second");
  rig.play_both("5");
  rig.act(Undo{});
  EXPECT_EQ(rig.shown(), "445");
}

TEST(Tally, AGameCountsOnceHoweverOftenItIsWon) {
  Rig rig(against("medium"));
  rig.play_both("1212121");
  rig.act(Undo{});
  rig.drop("1");
  EXPECT_EQ(rig.tally("medium"), (Counts{1, 0, 0, 0}));
  rig.act(Go{place_of(rig.state.app.new_game({}, rig.game().seats))});
  rig.play_both("12121272");
  EXPECT_EQ(rig.tally("medium"), (Counts{1, 0, 1, 0}));
}

TEST(Tally, AResetKeepsTheGamesAndHoldsInEveryTab) {
  Rig rig(against("medium"));
  rig.play_both("1212121");
  Rig other = rig.open_tab();
  rig.act(OpenDialog{ResetDialog::name});
  rig.act(Confirm{});
  other.hear();
  EXPECT_TRUE(other.library().tally().rows().empty());
  EXPECT_EQ(other.library().game_count(), 1);
}

TEST(Tally, AHintAnUndoOrTheAnalysisMakesAWinAHelpedOne) {
  for (const Action& help : {Action(AskHint{}), Action(Undo{}), Action(Analyse{})}) {
    Rig rig(against("hard"));
    rig.play_both("121212");
    rig.act(help);
    if (help.is<AskHint>()) rig.answer({.column = 0, .score = Score(18), .reason = Reason::wins_now});
    if (help.is<Undo>()) rig.act(Redo{});
    if (help.is<Analyse>()) {
      rig.answer({.status = Status::part, .scores = {Score(18)}});
      rig.act(CloseScreen{});
    }
    rig.drop("1");
    EXPECT_EQ(rig.tally("hard"), (Counts{0, 1, 0, 0}));
  }
}

TEST(Tally, AWinFromAGivenPositionIsNoPlainWin) {
  Rig rig("pos=121212&opponent=perfect");
  rig.drop("1");
  EXPECT_EQ(rig.tally("perfect"), (Counts{0, 1, 0, 0}));
}

TEST(Demo, PlaysWholeGamesThatAreNeverReportedOrStored) {
  Rig rig;
  int games = 0;
  for (int second = 0; second < 200; ++second) {
    const bool was_over = rig.state.screen().board().is_over();
    rig.wait(1000);
    games += !was_over && rig.state.screen().board().is_over() ? 1 : 0;
  }
  EXPECT_GT(games, 3);
  EXPECT_TRUE(rig.log.moves.empty() && rig.log.writes.empty());
  EXPECT_TRUE(rig.state.screen().reported_board(rig.state.app).empty());
  rig.act(PauseDemo{true});
  EXPECT_FALSE(rig.next_wake_ms());
}

TEST(Demo, IsAStillWithReducedMotion) {
  const Rig rig("", {.surroundings = {.reduced_motion = true}});
  EXPECT_FALSE(rig.shown().empty());
  EXPECT_FALSE(rig.next_wake_ms());
}

}  // namespace
}  // namespace connect4
