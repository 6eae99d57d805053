#include <connect4/game/notation.h>
#include <connect4/session/session.h>
#include <gtest/gtest.h>

namespace connect4 {
namespace {

class SessionTest : public testing::Test {
 protected:
  void start(std::initializer_list<std::pair<const char*, const char*>> attributes) {
    send("sense", "size", "1280 800 1.5");
    for (const auto& [name, value] : attributes) send("set", name, value);
    send("start");
    send("focus", session.scene().home);
  }
  void start_two_people() { start({{"opponent", "human"}, {"welcome", "off"}, {"page", ""}}); }

  // Returns whether it was used.
  bool send(std::string_view name, std::string_view subject = "", std::string_view value = "") {
    latest = session.input(name, subject, value, now_ms);
    transcript += latest;
    return has("\"used\":true");
  }
  void type(std::string_view keys) {
    for (const char key : keys) send("key", {&key, 1});
  }

  bool has(std::string_view text) const { return latest.find(text) != std::string::npos; }
  bool focused(const std::string& id) const { return has(R"({"kind":"focus","text":")" + id + "\"}"); }
  std::string moves() const { return to_text(session.state().public_record()); }
  std::vector<std::string> announcements() const {
    constexpr std::string_view opening = R"("announce","text":")";
    std::vector<std::string> found;
    for (auto at = transcript.find(opening); at != std::string::npos; at = transcript.find(opening, at)) {
      at += opening.size();
      found.push_back(transcript.substr(at, transcript.find('"', at) - at));
    }
    return found;
  }

  Session session{""};
  double now_ms = 0;
  std::string latest;
  std::string transcript;
};

TEST_F(SessionTest, ArrowsHomeAndEndMoveInARowAndEnterPlays) {
  start({});
  send("focus", "difficulty-2");
  for (const auto& [key, level] : {std::pair{"End", Level::perfect},
                                   {"ArrowRight", Level::basic},
                                   {"ArrowUp", Level::perfect},
                                   {"Home", Level::basic}}) {
    EXPECT_TRUE(send("key", key));
    EXPECT_EQ(session.state().settings.level, level);
  }
  EXPECT_TRUE(send("key", "Enter"));
  EXPECT_EQ(session.state().screen, Screen::play);
  EXPECT_TRUE(focused("column-4"));
}

TEST_F(SessionTest, EachMoveAndTheResultAreAnnouncedOnce) {
  start_two_people();
  type("11224455");
  send("key", "Escape");
  send("key", "Escape");
  send("hover", "column-2");
  type("3");
  now_ms += 5000;
  send("wake");
  const std::vector<std::string> spoken = announcements();
  ASSERT_EQ(spoken.size(), 10);
  EXPECT_EQ(spoken[2], "Black plays column 1, row 2. Red’s turn.");
  EXPECT_EQ(spoken[9], "Red plays column 3, row 1. Red wins!");
  EXPECT_TRUE(focused("rematch"));
}

TEST_F(SessionTest, HeldKeysAndTheBrowsersOwnPlayNothing) {
  start_two_people();
  send("key", "4");
  EXPECT_TRUE(send("key", "4", "repeat"));
  EXPECT_TRUE(send("key", "Enter", "repeat"));
  for (const char* key : {"F5", "F11", "F12", "Tab", "Shift", "ArrowDown", "PageDown", "8", "q"})
    EXPECT_FALSE(send("key", key)) << key;
  EXPECT_EQ(moves(), "4");
}

TEST_F(SessionTest, ArrowsChooseAColumnFromAnywhere) {
  start_two_people();
  send("focus", "undo");
  send("key", "ArrowRight");
  EXPECT_TRUE(focused("column-5"));
  EXPECT_EQ(session.scene().board.ghost_column, 4);
  send("focus", "");
  send("key", " ");
  EXPECT_EQ(moves(), "5");
}

TEST_F(SessionTest, TheMenuHoldsFocusAsksBeforeDiscardingAndGivesFocusBack) {
  start_two_people();
  type("4");
  send("focus", "share");
  send("key", "Escape");
  EXPECT_TRUE(focused("resume"));
  EXPECT_FALSE(has("column-4"));
  EXPECT_TRUE(send("key", "Tab", "shift"));
  type("5");
  send("activate", "new-game", "1");
  EXPECT_TRUE(focused("cancel"));
  send("key", "Escape");
  EXPECT_TRUE(focused("share"));
  EXPECT_EQ(moves(), "4");
}

TEST_F(SessionTest, TabLeavesAnEmbedsWelcomeDialog) {
  start({});
  EXPECT_FALSE(send("key", "Tab", "shift"));
}

TEST_F(SessionTest, ADoubleClickOnPlayDropsNoDisc) {
  start({{"opponent", "human"}});
  send("activate", "play", "1");
  send("activate", "column-4", "2");
  EXPECT_EQ(moves(), "");
}

TEST_F(SessionTest, AnyKeyOrTapSkipsTheEndingAndNothingElse) {
  start_two_people();
  type("1212121n");
  EXPECT_EQ(session.scene().layer, "banner");
  type("n1212121");
  send("activate", "", "1");
  EXPECT_EQ(session.scene().layer, "banner");
}

TEST_F(SessionTest, AttributesForgiveCaseAndSpacesAndExplainTheRest) {
  start({{"opponent", " Human "}, {"welcome", "OFF"}, {"position", "4, 4, 5, 3"}, {"seed", "-7"}});
  EXPECT_EQ(moves(), "4453");
  send("set", "position", "4444444");
  EXPECT_TRUE(has(R"("name":"error","detail":{"message":"Not a position: move 7: column 4 is full"})"));
  send("set", "theme", "<b>");
  EXPECT_TRUE(has("The theme attribute must be auto, day or night."));
  EXPECT_EQ(moves(), "4453");
  send("set", "mode", "analysis");
  EXPECT_EQ(session.scene().layer, "analysis");
  send("unset", "mode");
  EXPECT_TRUE(send("play", "", "1"));
  EXPECT_FALSE(send("play", "", "8"));
  EXPECT_EQ(moves(), "44531");
}

TEST_F(SessionTest, TypedTextStaysTextAndPlaysNothing) {
  start({{"mode", "analysis"}});
  type("o");
  EXPECT_FALSE(send("key", "4"));
  send("edit", "field", "\"\\\n");
  EXPECT_TRUE(has(R"("value":"\u0022\u005c\u000a")"));
}

TEST_F(SessionTest, SoundIsOffUntilTurnedOn) {
  start_two_people();
  type("4");
  EXPECT_FALSE(has("tones"));
  send("set", "sound", "on");
  type("4");
  EXPECT_TRUE(has("tones"));
}

TEST_F(SessionTest, AnInputThatChangesNothingRedrawsNothing) {
  start_two_people();
  send("wake");
  EXPECT_TRUE(has("\"redraw\":false"));
  EXPECT_FALSE(has("nodes"));
}

}  // namespace
}  // namespace connect4
