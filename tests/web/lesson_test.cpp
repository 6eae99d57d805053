#include <gtest/gtest.h>

#include "web/real_engine.h"

namespace connect4 {
namespace {

const Drill& drill_of(const Rig& rig) { return rig.screen<LessonScreen>().drill().value(); }

void play_step(Rig& rig) {
  while (!drill_of(rig).is_done())
    try_columns(rig, column_text(drill_of(rig).step().line[drill_of(rig).board().size()]));
}

TEST(Learn, IsDownloadedOnlyWhenOpened) {
  Rig rig;
  EXPECT_EQ(rig.state.app.course_download, Download::unasked);
  press(rig, "Learn");
  EXPECT_EQ(rig.address(), "mode=lesson");
  press(rig, "5. Open threes");
  EXPECT_EQ(rig.address(), "mode=lesson&lesson=open-three");
  EXPECT_EQ(rig.shown(), "4455");
}

TEST(Learn, TheWholeCourseCanBePlayedWithoutTheEngineAndHasAllItsWords) {
  Rig rig("mode=lesson&lesson=rules");
  for (const Lesson& lesson : lessons()) {
    EXPECT_NE(phone_scene(rig).find("title")->name, "") << lesson.name;
    for (const LessonStep& step : lesson.steps) {
      ASSERT_EQ(rig.shown(), to_text(step.start));
      EXPECT_FALSE(has_finished(rig.library(), lesson));
      EXPECT_FALSE(caption_of(rig).ends_with('|')) << step.task;
      play_step(rig);
      EXPECT_FALSE(caption_of(rig).ends_with('|')) << step.done;
      press(rig, &step != &lesson.steps.back()  ? "Next"
                 : &lesson != &lessons().back() ? "Next lesson"
                                                : "Done");
    }
  }
  EXPECT_TRUE(rig.log.requests.empty());
  EXPECT_EQ(phone_scene(rig.open_tab("mode=lesson")).spoken, "12 of 12 lessons finished");
}

TEST(Learn, AGuidedStepTakesOnlyTheRingedMove) {
  Rig rig("mode=lesson&lesson=rules");
  try_columns(rig, "1");
  EXPECT_EQ(rig.shown(), "");
  EXPECT_EQ(rig.notice(), "Play the ringed cell, in column 4.");
}

TEST(Learn, AWrongAnswerIsExplainedAndAHintShowsTheRightOne) {
  Rig rig("mode=lesson&lesson=open-three&listed=4");
  try_columns(rig, "1");
  EXPECT_EQ(caption_of(rig), "Not that one|Column 1 lets Red make two threats at once, in columns 2 and 6.");
  press(rig, "Try again");
  press(rig, "Hint");
  EXPECT_TRUE(can_press(rig, "Column 3, suggested"));
  try_columns(rig, "6");
  EXPECT_TRUE(drill_of(rig).is_done());
}

TEST(Learn, AReloadKeepsTheStep) {
  Rig rig("mode=lesson&lesson=blocking");
  press(rig, "Next");
  press(rig, "Next");
  rig.reload();
  EXPECT_EQ(rig.screen<LessonScreen>().step_index(), 2);
}

TEST(Learn, AReloadKeepsTheMovesOfTheStep) {
  Rig rig("mode=lesson&lesson=open-three&listed=4");
  try_columns(rig, "1");
  const std::string refutation = caption_of(rig);
  rig.reload();
  think(rig);
  EXPECT_EQ(caption_of(rig), refutation);
  press(rig, "Try again");
  while (!drill_of(rig).is_done()) {
    try_columns(rig, column_text(drill_of(rig).step().line[drill_of(rig).board().size()]));
    const std::string shown = rig.shown();
    rig.reload();
    ASSERT_EQ(rig.shown(), shown);
  }
  EXPECT_EQ(rig.address(), "mode=lesson&lesson=open-three&listed=4");
  EXPECT_EQ(rig.library().game_count(), 0U);
}

TEST(Learn, AReloadNeitherForgetsHelpNorFinishesALessonAgain) {
  Rig rig("mode=lesson&lesson=blocking&listed=5");
  press(rig, "Hint");
  rig.reload();
  play_step(rig);
  EXPECT_TRUE(rig.log.solved.value().helped);
  rig.log = {};
  rig.reload();
  EXPECT_TRUE(drill_of(rig).is_done());
  EXPECT_FALSE(rig.log.solved);
}

TEST(Learn, AnUnknownLessonOpensTheListAndSaysSo) {
  const Rig rig("mode=lesson&lesson=castling");
  EXPECT_EQ(rig.notice(), "There is no lesson called castling.");
  EXPECT_TRUE(can_press(rig, "1. The rules"));
}

TEST(Learn, HelpIsTheFirstLessonAndEachThemeHasOne) {
  Rig rig(two_people);
  press(rig, "Menu");
  press(rig, "Help");
  EXPECT_EQ(rig.screen<LessonScreen>().lesson_index(), 0);
  for (std::size_t theme = 0; theme < move_theme_names.size(); ++theme) {
    rig.act(GoInstead{lesson_place(lesson_on(static_cast<MoveTheme>(theme)))});
    EXPECT_TRUE(rig.screen<LessonScreen>().drill()) << move_theme_names[theme];
  }
}

}  // namespace
}  // namespace connect4
