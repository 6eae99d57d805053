#include <gtest/gtest.h>

#include <set>

#include "web/rig.h"

namespace connect4 {
namespace {

TEST(Play, FiveInARowIsOneWin) {
  Rig rig(board_against(Opponent::human));
  rig.drop("1122445537");
  EXPECT_EQ(rig.shown(), "112244553");
  EXPECT_EQ(rig.state.tally.count(Opponent::human, Ending::win), 1);
  EXPECT_EQ(rig.effects<effect::GameOver>().size(), 1);
  EXPECT_EQ(std::popcount(rig.state.motion.record.position().winning_discs()), 5);
}

TEST(Play, AWinOnTheLastCellIsNoDraw) {
  Rig rig(board_against(Opponent::human));
  rig.drop("211131416572345677654327654322345677654321");
  EXPECT_EQ(rig.state.tally.rows.back(), (Tally::Row{0, 0, 1, 0}));
}

TEST(Play, TheBannerFollowsTheEndingOrASkip) {
  Rig waits(board_against(Opponent::human));
  waits.drop("1212121");
  Rig skips = waits;
  waits.wait(1000);
  EXPECT_TRUE(waits.state.in_ending());
  waits.wait(1000);
  EXPECT_FALSE(waits.state.in_ending());
  skips.act(Verb::skip_ending);
  EXPECT_FALSE(skips.state.in_ending());
}

TEST(Play, TheComputerTakesAMomentAndBasicNeedsNoEngine) {
  Rig rig(board_against(Opponent::basic));
  rig.drop("12");
  rig.wait(400);
  EXPECT_EQ(rig.shown(), "1");
  rig.wait(100);
  EXPECT_EQ(rig.shown(), "14");
  EXPECT_TRUE(rig.effects<Request>().empty());
}

TEST(Play, EasyVariesWithTheSeedAndRepeatsForOne) {
  const auto game = [](std::uint64_t seed, std::uint64_t entropy) {
    Attributes attributes = board_against(Opponent::easy);
    attributes.seed = seed;
    Rig rig(attributes, std::make_shared<std::string>(), {}, entropy);
    for (const char* column : {"1", "7", "1"}) {
      rig.drop(column);
      rig.wait(500);
    }
    return rig.shown();
  };
  std::set<std::string> games;
  for (int seed = 0; seed < 20; ++seed) games.insert(game(seed, 1));
  EXPECT_GT(games.size(), 5);
  EXPECT_EQ(game(3, 1), game(3, 2));
}

TEST(Play, ADoubleClickDoesNotPlayTheOtherPersonsTurn) {
  Rig rig(board_against(Opponent::human));
  for (int click = 0; click < 10; ++click) {
    rig.act({Verb::click_column, click % 7});
    rig.wait(20);
  }
  EXPECT_EQ(rig.shown(), "1");
  rig.act({Verb::click_column, 0});
  EXPECT_EQ(rig.shown(), "1");
  rig.wait(200);
  rig.act({Verb::click_column, 0});
  EXPECT_EQ(rig.shown(), "11");
}

TEST(Play, ClocksAreTrueAndPauseWithTheMenu) {
  Rig rig(board_against(Opponent::human));
  for (const char* column : {"1", "2", "3", "4"}) {
    rig.wait(column[0] % 2 == 1 ? 700 : 300);
    rig.drop(column);
  }
  rig.act({Verb::open_dialog, Dialog::menu});
  rig.wait(60'000);
  EXPECT_EQ(rig.state.match->clocks_ms, (Clocks{1400, 600}));
}

TEST(Play, AnIdleGameAsksForNoWakeButTheClocks) {
  Rig rig(board_against(Opponent::human));
  EXPECT_NEAR(next_wake_ms(rig.state).value(), rig.now_ms + 1000, 2);
  rig.send(Surroundings{.visible = false});
  EXPECT_FALSE(next_wake_ms(rig.state));
  rig.send(Surroundings{});
  rig.act({Verb::set_timers, false});
  EXPECT_FALSE(next_wake_ms(rig.state));
}

TEST(Undo, ReturnsToTheHumansTurnAndRedoComesBack) {
  Rig rig(board_against(Opponent::medium));
  rig.play_both("4453");
  rig.act(Verb::undo);
  EXPECT_EQ(rig.shown(), "44");
  rig.act(Verb::undo);
  rig.act(Verb::undo);
  EXPECT_EQ(rig.shown(), "");
  rig.act(Verb::redo);
  EXPECT_EQ(rig.shown(), "44");
  rig.drop("1");
  EXPECT_FALSE(rig.game().redo_target());
}

TEST(Undo, LeavesTheComputersOpeningAndGivenMoves) {
  Attributes attributes = board_against(Opponent::medium, "44");
  attributes.side = Side::second;
  Rig rig(attributes);
  rig.play_both("5");
  rig.act(Verb::undo);
  EXPECT_EQ(rig.shown(), "445");
}

TEST(Tally, AGameCountsOnceHoweverOftenItIsWon) {
  Rig rig(board_against(Opponent::medium));
  rig.play_both("1212121");
  rig.act(Verb::undo);
  rig.drop("1");
  EXPECT_EQ(rig.state.tally.rows[2], (Tally::Row{1, 0, 0, 0}));
  rig.act(Verb::rematch);
  rig.play_both("12121272");
  EXPECT_EQ(rig.state.tally.rows[2], (Tally::Row{1, 0, 1, 0}));
  rig.act(Verb::reset_tally);
  EXPECT_EQ(rig.state.tally, Tally{});
}

TEST(Tally, AHintAnUndoOrTheAnalysisMakesAWinAHelpedOne) {
  for (const Verb help : {Verb::hint, Verb::undo, Verb::open_analysis}) {
    Rig rig(board_against(Opponent::hard));
    rig.play_both("121212");
    rig.act(help);
    if (help == Verb::hint) rig.answer({.column = 0, .score = Score(18), .reason = Reason::wins_now});
    rig.act(help == Verb::undo ? Verb::redo : Verb::close_screen);
    rig.drop("1");
    EXPECT_EQ(rig.state.tally.rows[3], (Tally::Row{0, 1, 0, 0}));
  }
}

TEST(Demo, PlaysWholeGamesThatAreNeverReported) {
  Rig rig;
  int games = 0;
  for (int second = 0; second < 200; ++second) {
    const bool was_over = rig.state.demo.record.is_over();
    rig.wait(1000);
    games += !was_over && rig.state.demo.record.is_over() ? 1 : 0;
  }
  EXPECT_GT(games, 3);
  EXPECT_TRUE(rig.log.empty());
  EXPECT_TRUE(rig.state.public_record().empty());
  rig.act({Verb::pause_demo, true});
  EXPECT_FALSE(next_wake_ms(rig.state));
}

TEST(Demo, IsAStillWithReducedMotion) {
  const Rig rig({}, std::make_shared<std::string>(), {.reduced_motion = true});
  EXPECT_FALSE(rig.state.demo.record.empty());
  EXPECT_FALSE(next_wake_ms(rig.state));
}

}  // namespace
}  // namespace connect4
