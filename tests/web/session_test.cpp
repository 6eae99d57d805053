// Keys, clicks, focus and announcements.
#include <connect4/session/session.h>
#include <connect4/store/fields.h>
#include <gtest/gtest.h>

#include "web/rig.h"

namespace connect4 {
namespace {

class SessionTest : public testing::Test {
 protected:
  void start(std::string_view query, float width = 1280, float height = 800) {
    session.set_environment({.width = width, .height = height, .pixel_ratio = 1.5F, .hover = true});
    for (const auto& [name, value] : split_fields(query, "&")) set(std::string(name), std::string(value));
    send(event::Start{});
    focus(latest.home);
  }

  void take() {
    latest = session.take_update();
    spoken.insert(spoken.end(), latest.announcements.begin(), latest.announcements.end());
  }
  void send(const Event& event) {
    session.dispatch(event);
    take();
  }
  void set(const std::string& name, const std::string& value) { send(event::SetAttribute{name, value}); }
  void wait(double length_ms) {
    session.set_time({now_ms += length_ms});
    send(event::Wake{});
  }
  void focus(const std::string& id) {
    session.note_focus(id);
    take();
  }
  // Returns whether it was used.
  bool press(const Key& key) {
    const bool used = session.press_key(key);
    take();
    return used;
  }
  void type(std::string_view keys) {
    for (const char key : keys) press({{key}});
  }
  void click(const std::string& id, int count = 1) {
    session.activate(id, count);
    take();
  }

  const Node* find(std::string_view name) const {
    const auto& nodes = session.scene().nodes;
    const auto node = std::ranges::find_if(
        nodes, [&](const Node& each) { return each.role != Role::none && each.name == name; });
    return node != nodes.end() ? &*node : nullptr;
  }
  std::string id(std::string_view name) const { return find(name) != nullptr ? find(name)->id : "missing"; }
  std::string focused() const { return latest.focus ? session.scene().find(*latest.focus)->name : ""; }

  Session session{test_locale(), ""};
  double now_ms = 0;
  Update latest;
  std::vector<std::string> spoken;
};

TEST_F(SessionTest, ArrowsHomeAndEndMoveInARowAndEnterPlays) {
  start("");
  focus(id("Medium"));
  for (const auto& [key, name] :
       {std::pair{"End", "Perfect"}, {"ArrowLeft", "Hard"}, {"ArrowUp", "Medium"}}) {
    EXPECT_TRUE(press({key}));
    EXPECT_EQ(focused(), name);
    EXPECT_EQ(find(name)->on, true);
  }
  EXPECT_TRUE(press({"Enter"}));
  EXPECT_EQ(focused(), "Column 4");
}

TEST_F(SessionTest, EachMoveAndTheResultAreAnnouncedOnce) {
  start(two_people);
  type("11224455");
  press({"Escape"});
  press({"Escape"});
  session.hover("column-2");
  type("3");
  wait(5000);
  ASSERT_EQ(spoken.size(), 10);
  EXPECT_EQ(spoken[2], "Black plays column 1, row 2. Red’s turn.");
  EXPECT_EQ(spoken[9], "Red plays column 3, row 1. Red wins!");
  EXPECT_EQ(focused(), "Rematch");
}

TEST_F(SessionTest, HeldKeysAndTheBrowsersOwnPlayNothing) {
  start(two_people);
  type("4");
  EXPECT_TRUE(press({.name = "4", .repeat = true}));
  EXPECT_TRUE(press({.name = "Enter", .repeat = true}));
  for (const char* key : {"F5", "F11", "F12", "Tab", "Shift", "ArrowDown", "PageDown", "8", "q"})
    EXPECT_FALSE(press({key})) << key;
  EXPECT_EQ(latest.moves, "4");
}

TEST_F(SessionTest, ArrowsChooseAColumnFromAnywhere) {
  start(two_people);
  focus(id("Undo"));
  press({"ArrowRight"});
  EXPECT_EQ(focused(), "Column 5");
  EXPECT_EQ(session.scene().board.ghost_column, 4);
  focus("");
  type(" ");
  EXPECT_EQ(latest.moves, "5");
}

TEST_F(SessionTest, TheMenuHoldsFocusAndGivesItBack) {
  start(two_people);
  type("4");
  focus(id("Share"));
  press({"Escape"});
  EXPECT_EQ(focused(), "Resume");
  EXPECT_EQ(find("Column 4"), nullptr);
  EXPECT_TRUE(press({.name = "Tab", .shift = true}));
  type("5");
  press({"Escape"});
  EXPECT_EQ(focused(), "Share");
  EXPECT_EQ(latest.moves, "4");
}

TEST_F(SessionTest, TheMenuSwitchesTimersAndClosesOnATapOutside) {
  start(two_people);
  click(id("Menu"));
  click(id("Timers") + "-1");
  click(id("Menu"));
  EXPECT_NE(find("Resume"), nullptr);
  click("");
  EXPECT_EQ(find("Resume"), nullptr);
  EXPECT_NE(find("Red, Player 1"), nullptr);
}

TEST_F(SessionTest, EscOpensOptionsFromTheWelcomeDialog) {
  start("page=");
  press({"Escape"});
  EXPECT_EQ(focused(), "Done");
}

TEST_F(SessionTest, InAHostsDialogEscClosesOursAndOpensNone) {
  start(two_people);
  click(id("Menu"));
  const Key escape{.name = "Escape", .in_host_dialog = true};
  EXPECT_TRUE(press(escape));
  EXPECT_FALSE(press(escape));
  EXPECT_EQ(find("Resume"), nullptr);
}

TEST_F(SessionTest, TabLeavesAnEmbedsWelcomeDialog) {
  start("");
  EXPECT_FALSE(press({.name = "Tab", .shift = true}));
}

TEST_F(SessionTest, ADoubleClickOnPlayDropsNoDisc) {
  start("opponent=human");
  click(id("Play"));
  click("column-4", 2);
  EXPECT_EQ(latest.moves, "");
}

TEST_F(SessionTest, AnyKeyOrTapSkipsTheEndingAndNothingElse) {
  start(two_people);
  type("1212121n");
  EXPECT_EQ(focused(), "Rematch");
  type("n1212121");
  click("");
  EXPECT_EQ(focused(), "Rematch");
}

TEST_F(SessionTest, NoControlTakesAnothersPlaceAsTheBannerComes) {
  for (const auto& [width, height] : {std::pair{320.0F, 568.0F}, {390.0F, 844.0F}, {844.0F, 390.0F}}) {
    start(two_people, width, height);
    type("121212");
    const Scene before = session.scene();
    type("1");
    wait(5000);
    for (const Node& node : before.nodes) {
      EXPECT_TRUE(!node.focusable() || session.scene().find(node.id)->rect == node.rect) << node.name;
    }
    click(id("Menu"));
    EXPECT_EQ(latest.moves + focused(), "1212121Resume");
    send(Action(Restart{}));
  }
}

TEST_F(SessionTest, ASharedGameNamesItsWinnerByColour) {
  start("page=&pos=1212121&opponent=perfect&side=first");
  EXPECT_NE(find("Red wins!"), nullptr);
  EXPECT_NE(find("Computer, Perfect, Black, Rated " + std::to_string(rating_of(Level::perfect)) + ", 0:00"),
            nullptr);
}

TEST_F(SessionTest, AWinAfterUndoingALossSaysWhyItIsNotCounted) {
  start(two_people);
  type("12121272");
  wait(5000);
  type("uu1");
  wait(5000);
  EXPECT_NE(find("A game counts once, as it first ended."), nullptr);
}

TEST_F(SessionTest, ReviewKeepsItsHeadlineOnASmallPhone) {
  start("mode=review&pos=1212121", 320, 568);
  send(Reply{.id = session.state().engine.for_screen()->request.id,
             .status = Status::part,
             .judgement = Judgement{5, Verdict::mistake, Score(-18), Score(1), 0}});
  send(Action(Seek{6}));
  EXPECT_NE(session.scene().find("headline"), nullptr);
}

TEST_F(SessionTest, AttributesForgiveCaseAndSpacesAndExplainTheRest) {
  start("opponent= Human &welcome=OFF&position=4, 4, 5, 3&seed=-7");
  EXPECT_EQ(latest.moves, "4453");
  set("position", "4444444");
  EXPECT_EQ(latest.errors.at(0), "Not a position: move 7: column 4 is full.");
  set("theme", "<b>");
  EXPECT_EQ(latest.errors.at(0), "The theme attribute must be auto, day or night.");
  EXPECT_EQ(latest.moves, "4453");
  set("mode", "analysis");
  EXPECT_NE(find("Best line"), nullptr);
  send(event::SetAttribute{"mode", {}});
  EXPECT_TRUE(session.play("1"));
  EXPECT_FALSE(session.play("8"));
  take();
  EXPECT_EQ(latest.moves, "44531");
}

TEST_F(SessionTest, PlaySaysThatAMoveWasNotTakenWhenALessonRefusesIt) {
  start("mode=lesson&lesson=rules");
  send(event::CourseLoaded{words_file("en-course.txt")});
  EXPECT_FALSE(session.play("1"));
  EXPECT_TRUE(session.play("4"));
}

TEST_F(SessionTest, TypedTextStaysTextAndPlaysNothing) {
  start("mode=analysis");
  type("o");
  EXPECT_FALSE(press({"4"}));
  session.edit(id("Position or link"), "{cause} <b>");
  take();
  EXPECT_EQ(find("Position or link")->value, "{cause} <b>");
}

TEST_F(SessionTest, SoundIsOffUntilTurnedOn) {
  start(two_people);
  type("4");
  EXPECT_TRUE(latest.tones.empty());
  set("sound", "on");
  type("4");
  EXPECT_FALSE(latest.tones.empty());
}

TEST_F(SessionTest, ADropSoundsHigherInAFullerColumnAndALossUnlikeAWin) {
  start(two_people);
  click(id("Sound"));
  type("4");
  const Tone low = latest.tones.at(0);
  type("4");
  EXPECT_GT(latest.tones.at(0).hz, low.hz);
  EXPECT_LT(latest.tones.at(0).delay_ms, low.delay_ms);
  EXPECT_GT(low.vibration_ms, 0);
  const Record won = moves("1212121");
  EXPECT_GT(move_sound({won}, false).back().hz,
            move_sound({.record = won, .against_player = true}, false).back().hz);
}

TEST_F(SessionTest, TheDiscInHandFollowsThePointerWithoutAJump) {
  start(two_people);
  const auto hand_at = [&](const char* column, float across) {
    session.hover(column);
    session.point(across);
    take();
    return static_cast<float>(session.scene().board.ghost_column.value()) + session.scene().board.hand_offset;
  };
  EXPECT_EQ(hand_at("column-2", 0.5F), 1);
  EXPECT_GT(hand_at("column-2", 0.8F), 1);
  EXPECT_EQ(hand_at("column-2", 1), hand_at("column-3", 0));
}

TEST_F(SessionTest, AnInputThatChangesNothingRedrawsNothing) {
  start(two_people);
  wait(0);
  EXPECT_FALSE(latest.redraw);
  EXPECT_TRUE(latest.nodes.empty());
}

}  // namespace
}  // namespace connect4
