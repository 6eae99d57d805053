#include <connect4/app/history.h>
#include <connect4/app/waiting.h>
#include <gtest/gtest.h>

#include "web/rig.h"

namespace connect4 {
namespace {

const event::LaterCode came{Download::done};
const event::LaterCode failed{Download::failed};
const OpenDialog open_menu{MenuDialog::name};

Rig first_part_alone() {
  Rig rig(two_people);
  rig.send(event::LaterCode{Download::unasked});
  return rig;
}

TEST(Waiting, ADialogOpensWhenItsCodeHasCome) {
  Rig rig = first_part_alone();
  rig.act(open_menu);
  EXPECT_EQ(rig.state.dialog_name(), "");
  EXPECT_EQ(rig.notice(), "Loading…");
  rig.send(came);
  EXPECT_EQ(rig.state.dialog_name(), "menu");
  EXPECT_EQ(rig.notice(), "");
  EXPECT_TRUE(rig.back());
  EXPECT_EQ(rig.state.dialog_name(), "");
}

TEST(Waiting, TheGameGoesOnMeanwhileAndKeepsItsMoves) {
  Rig rig = first_part_alone();
  rig.drop("44");
  rig.act(Analyse{});
  rig.drop("5");
  EXPECT_EQ(rig.mode(), "play");
  EXPECT_TRUE(rig.state.trail.empty());
  rig.send(came);
  EXPECT_EQ(rig.mode(), "analysis");
  rig.act(CloseScreen{});
  EXPECT_EQ(rig.shown(), "445");
}

TEST(Waiting, AHintIsSoughtWhenItsCodeHasCome) {
  Rig rig = first_part_alone();
  rig.act(AskHint{});
  EXPECT_FALSE(rig.state.engine.for_screen());
  rig.send(came);
  EXPECT_EQ(rig.request().task, Task::hint);
}

TEST(Waiting, AHintIsCalledOffByTheNextAction) {
  Rig rig = first_part_alone();
  rig.act(AskHint{});
  rig.act(Restart{});
  rig.send(came);
  EXPECT_FALSE(rig.state.engine.for_screen());
}

TEST(Waiting, GoingElsewhereCallsItOff) {
  Rig rig = first_part_alone();
  rig.act(Analyse{});
  rig.act(GoToWelcome{});
  rig.send(came);
  EXPECT_EQ(rig.mode(), "welcome");
}

TEST(Waiting, AFailureIsToldOnlyToSomeoneWhoWaits) {
  Rig rig = first_part_alone();
  rig.send(failed);
  EXPECT_EQ(rig.notice(), "");
  rig.act(open_menu);
  rig.send(event::Query{7, "d1 d2"});
  rig.send(failed);
  EXPECT_EQ(rig.notice(), "That part of the game could not be downloaded. Try again.");
  EXPECT_TRUE(rig.state.waiting.empty());
  ASSERT_EQ(rig.log.answers.size(), 1);
  EXPECT_TRUE(rig.log.answers[0].failure);
}

TEST(Waiting, ForwardWaitsAndStepsBackIfTheDownloadFails) {
  for (const event::LaterCode& outcome : {came, failed}) {
    Rig rig(two_people);
    rig.drop("44");
    rig.act(Analyse{});
    rig.back();
    rig.send(event::LaterCode{Download::unasked});
    rig.forward();
    EXPECT_EQ(rig.mode(), "play");
    rig.send(outcome);
    EXPECT_EQ(rig.mode(), outcome.download == Download::done ? "analysis" : "play");
    EXPECT_EQ(rig.back(), outcome.download == Download::done);
  }
}

TEST(Waiting, OnlyPlainMovesAreReadAtOnceAndAttributesKeepTheirOrder) {
  Rig rig = first_part_alone();
  rig.set("position", "44");
  EXPECT_EQ(rig.shown(), "44");
  rig.set("position", "d1 d2 e1");
  rig.set("position", "11");
  EXPECT_EQ(rig.shown(), "44");
  rig.send(came);
  EXPECT_EQ(rig.shown(), "11");
}

TEST(Waiting, TheNextReleaseCarriesThePressOut) {
  Rig old = first_part_alone();
  old.drop("44");
  old.act(Analyse{});
  Rig next(two_people);
  next.send(event::Resumed{to_text(old.state.waiting.route)});
  EXPECT_EQ(next.mode(), "analysis");
  EXPECT_EQ(next.shown(), "44");
}

TEST(Waiting, TheStartWaitsForAnyLaterScreenOrDialogOfTheEntry) {
  const Rig rig = first_part_alone();
  EXPECT_FALSE(starts_later(rig.state, ""));
  EXPECT_FALSE(starts_later(rig.state, "-\nmode=welcome\npos=44"));
  EXPECT_TRUE(starts_later(rig.state, "menu\npos=44"));
  EXPECT_TRUE(starts_later(rig.state, "-\nmode=games\npos=44"));
  EXPECT_TRUE(starts_later(Rig("mode=analysis").state, ""));
}

}  // namespace
}  // namespace connect4
