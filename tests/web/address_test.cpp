// Links, Share, reloads, Back and Forward.
#include <gtest/gtest.h>

#include "web/rig.h"

namespace connect4 {
namespace {

TEST(Links, NeverPushTheVisitorsOwnGameAside) {
  Rig rig("pos=44&opponent=human");
  rig.act(GoToWelcome{});
  rig.act(switch_to(Setting::computer, false));
  rig.act(Restart{});
  rig.drop("12");
  for (int link = 0; link < 30; ++link) {
    Rig guest = rig.open_tab("pos=" + std::to_string(111 + (100 * (link / 6)) + (link % 6)));
    guest.drop("7");
    guest.act(GoToWelcome{});
    EXPECT_EQ(guest.state.app.game_to_continue()->record(), moves("12"));
  }
  EXPECT_EQ(rig.open_tab().shown(), "12");
  EXPECT_EQ(rig.open_tab().library().game_count(), 31);
}

TEST(Links, OfferBackTheGameThatWasPlayedOnFromThem) {
  Rig rig("pos=4453&opponent=easy");
  rig.drop("1");
  rig.wait(500);
  const Rig again = rig.open_tab("pos=4453&opponent=easy");
  EXPECT_EQ(again.shown(), "4453");
  EXPECT_EQ(again.screen<PlayScreen>().earlier_game(again.state.app)->record(), rig.game().record());
}

TEST(Links, NameTheirPlayersWhateverWasSaved) {
  Rig rig("pos=4&opponent=human");
  rig.act(GoToWelcome{});
  rig.act(Choose{Setting::level, "perfect"});
  rig.act(Choose{Setting::side, "second"});
  rig.act(Restart{});
  EXPECT_TRUE(rig.open_tab("pos=4&opponent=human").game().seats.two_people());
  EXPECT_EQ(rig.open_tab("pos=44").game().seats, Rig("pos=44").game().seats);
}

TEST(Links, AFinishedGameLoadsWithoutCounting) {
  Rig rig("pos=1212121");
  EXPECT_FALSE(rig.screen<PlayScreen>().in_ending(rig.state.app));
  rig.act(Restart{});
  EXPECT_EQ(rig.shown(), "");
  EXPECT_TRUE(rig.library().tally().rows().empty());
}

TEST(Links, OfTheFirstReleaseStillOpen) {
  EXPECT_EQ(Rig("pos=4453&opponent=hard&side=second").game().seats, Seats({Level::hard}, Side::second));
  EXPECT_TRUE(Rig("pos=445").game().person_to_move());
  EXPECT_TRUE(Rig("pos=&opponent=human").game().seats.two_people());
  EXPECT_EQ(Rig("pos=4453&mode=analysis").mode(), "analysis");
  EXPECT_EQ(Rig("mode=puzzle").mode(), "puzzle");
}

TEST(Links, WithAMistakeSaySoAndStayInTheAddressBar) {
  const Rig rig("pos=4489");
  EXPECT_EQ(rig.notice(), "Not a position: move 3: there is no column 8.");
  EXPECT_EQ(rig.address(), "pos=4489");
}

TEST(Share, AWinOpensElsewhereWithItsPlayers) {
  Rig rig(against("perfect"));
  rig.play_both("1212121");
  const Rig other(rig.share());
  EXPECT_EQ(other.shown(), "1212121");
  EXPECT_EQ(other.game().seats, Seats({Level::perfect}, Side::first));
}

std::vector<Rig> screens_with_addresses() {
  Rig analysis("mode=analysis");
  analysis.drop("4453");
  analysis.act(Undo{});
  analysis.act(ShowThreats{true});
  Rig review(against("hard"));
  review.play_both("1212121");
  review.act(Go{review_place(review.game())});
  review.act(Seek{3});
  Rig puzzle;
  puzzle.act(Go{puzzle_place("", puzzles()[7].record)});
  Rig linked("pos=44&opponent=human");
  linked.drop("5");
  return {analysis, review, puzzle, linked};
}

TEST(Share, TheAddressBarAndAReloadAllGiveTheScreenAsItIs) {
  for (Rig& rig : screens_with_addresses()) {
    const std::string link = rig.share();
    const std::string shown = rig.shown();
    EXPECT_EQ(rig.address(), link);
    Rig other(link);
    EXPECT_EQ(other.mode() + other.shown(), rig.mode() + shown);
    EXPECT_EQ(other.share(), link);
    rig.reload();
    EXPECT_EQ(rig.mode() + rig.shown(), other.mode() + shown);
    EXPECT_EQ(rig.share(), link);
  }
}

TEST(Reload, AfterLeavingALinksGameForOnesOwnShowsOnesOwn) {
  Rig rig("pos=44&opponent=human");
  rig.drop("5");
  rig.act(GoToWelcome{});
  rig.act(Restart{});
  rig.drop("1");
  EXPECT_EQ(rig.address(), "");
  rig.reload();
  EXPECT_EQ(rig.shown(), "1");
}

TEST(Back, ClosesTheDialogThenTheScreenAndOnlyThenLeaves) {
  Rig rig(two_people);
  rig.drop("44");
  rig.act(Analyse{});
  rig.drop("5");
  rig.act(OpenDialog{MenuDialog::name});
  rig.reload();
  EXPECT_EQ(rig.state.dialog_name(), MenuDialog::name);
  ASSERT_TRUE(rig.back());
  EXPECT_EQ(rig.mode() + rig.shown() + std::string(rig.state.dialog_name()), "analysis445");
  ASSERT_TRUE(rig.back());
  EXPECT_EQ(rig.mode() + rig.shown(), "play44");
  EXPECT_FALSE(rig.back());
  ASSERT_TRUE(rig.forward());
  EXPECT_EQ(rig.mode() + rig.shown(), "analysis445");
  ASSERT_TRUE(rig.forward());
  EXPECT_EQ(rig.state.dialog_name(), MenuDialog::name);
}

TEST(Back, HasNothingLeftOverFromWhatWasClosedByItsButton) {
  Rig rig(two_people);
  rig.act(OpenDialog{MenuDialog::name});
  rig.act(Analyse{});
  rig.act(OpenDialog{MenuDialog::name});
  rig.act(CloseDialog{});
  rig.act(CloseScreen{});
  EXPECT_FALSE(rig.back());
}

TEST(Embed, TouchesNoHistory) {
  Rig rig(two_people, {.page = false});
  rig.act(Analyse{});
  EXPECT_EQ(rig.address(), two_people);
  EXPECT_FALSE(rig.back());
}

TEST(Embed, APositionIsOnShowAndTheVisitorsToMoveFrom) {
  Rig rig("position=445", {.page = false});
  EXPECT_EQ(rig.mode() + rig.shown(), "welcome445");
  rig.act(Restart{});
  EXPECT_EQ(rig.shown(), "445");
  EXPECT_TRUE(rig.game().person_to_move());
}

}  // namespace
}  // namespace connect4
