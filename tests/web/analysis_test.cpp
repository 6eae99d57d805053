#include <gtest/gtest.h>

#include "web/rig.h"

namespace connect4 {
namespace {

ColumnScores favouring(int column) {
  ColumnScores scores;
  scores.fill(Score(-1));
  scores[column] = Score(2);
  return scores;
}

void open_text(Rig& rig, const std::string& text) {
  rig.act(OpenDialog{OpenPositionDialog::name});
  rig.act(Edit{text});
  rig.act(Confirm{});
}

TEST(Analysis, FillsInAsFoundAndForgetsOnAMove) {
  Rig rig("pos=44&opponent=human");
  rig.act(Analyse{});
  rig.answer({.status = Status::part, .scores = {Score(1)}});
  EXPECT_EQ(rig.screen<AnalysisScreen>().scores()[0], Score(1));
  EXPECT_FALSE(rig.screen<AnalysisScreen>().best_column());
  rig.drop("3");
  EXPECT_EQ(rig.screen<AnalysisScreen>().scores(), ColumnScores{});
  rig.act(CloseScreen{});
  EXPECT_EQ(rig.shown(), "44");
}

TEST(Analysis, PlaysOutTheBestLineAndHandsOverToAGame) {
  Rig rig;
  rig.act(Analyse{});
  rig.act(PlayBestLine{true});
  for (const int column : {5, 1, 2}) {
    rig.answer({.scores = favouring(column)});
    rig.wait(800);
  }
  EXPECT_EQ(rig.shown(), "623");
  rig.act(OpenDialog{PlayOnDialog::name});
  rig.act(Choose{Setting::level, "perfect"});
  rig.act(Confirm{});
  EXPECT_EQ(rig.game().record(), moves("623"));
  EXPECT_EQ(to_text(rig.game().seats.opponent()), "perfect");
  EXPECT_TRUE(rig.game().person_to_move() && rig.game().helped);
}

TEST(Analysis, CancellingPlayOnChangesNothing) {
  Rig rig("mode=analysis");
  rig.drop("4");
  const Settings before = rig.state.app.settings;
  rig.act(OpenDialog{PlayOnDialog::name});
  rig.act(Choose{Setting::level, "perfect"});
  rig.act(CloseDialog{});
  EXPECT_EQ(rig.state.app.settings, before);
}

TEST(Analysis, ANewGameOnItIsAFreshAnalysis) {
  Rig rig("mode=analysis", {.page = false});
  rig.drop("44");
  rig.act(Restart{});
  EXPECT_EQ(rig.mode(), "analysis");
  EXPECT_EQ(rig.shown(), "");
  EXPECT_EQ(rig.library().game_count(), 1);
}

TEST(Open, APastedPositionLoadsAndABadOneLosesNothing) {
  Rig rig("mode=analysis");
  rig.drop("12");
  for (const auto& [text, cause] : {std::pair{"448", "move 3: there is no column 8"},
                                    {"", "no moves"},
                                    {"https://example.org/?pos=", "no moves"},
                                    {"44 5", "445"}}) {
    open_text(rig, text);
    EXPECT_NE(rig.notice().find(cause), std::string::npos) << rig.notice();
    EXPECT_EQ(std::get<OpenPositionDialog>(*rig.state.any_dialog).draft, text);
    EXPECT_EQ(rig.shown(), "12");
  }
  open_text(rig, "D1 d2 E1 c1");
  EXPECT_EQ(rig.shown(), "4453");
  rig.back();
  EXPECT_EQ(rig.shown(), "12");
}

TEST(Open, SaysWhatItIgnored) {
  Rig rig;
  open_text(rig, "4453 -2");
  EXPECT_EQ(rig.shown(), "4453");
  EXPECT_NE(rig.notice().find("score"), std::string::npos) << rig.notice();
  open_text(rig, std::string(37, '.') + "ox...");
  EXPECT_EQ(rig.notice(),
            "Opened. Either side could have begun; the one at the foot of column 4 was taken to.");
}

}  // namespace
}  // namespace connect4
