// Diagrams, snippets, and what a host page is told.
#include <connect4/game/text.h>
#include <connect4/session/session.h>
#include <connect4/store/fields.h>
#include <connect4/view/controls.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "web/real_engine.h"

namespace connect4 {
namespace {

DiagramReport diagram_with(const std::vector<std::string>& attributes) {
  return Session(test_locale(), "").draw_diagram(attributes, {}, english());
}

bool reads(const DiagramReport& diagram, std::string_view words) {
  return std::ranges::count(diagram.nodes, words, &MirrorNode::name) == 1;
}

Rig embedded(std::string_view attributes) { return Rig(attributes, {.page = false}); }

std::string snippet_of(Rig& rig) {
  press(rig, "Copy the snippet");
  return rig.log.copy.value();
}

TEST(Diagram, IsReadOutWithItsMarksAndHasNoControls) {
  const DiagramReport diagram = diagram_with({"position", "4453", "marks", " D2,e4 ", "theme", "night"});
  EXPECT_TRUE(reads(diagram, "Row 2, column 4: Yellow, marked"));
  EXPECT_TRUE(reads(diagram, "Row 4, column 5: empty, marked"));
  EXPECT_TRUE(reads(diagram, "Row 1, column 3: Yellow, last move"));
  EXPECT_EQ(diagram.nodes.size(), 1U + row_count + cell_count);
}

TEST(Diagram, ShowsTheMovesThatItIsAskedFor) {
  EXPECT_EQ(diagram_with({"position", "1212121"}).result, "first");
  EXPECT_EQ(diagram_with({"position", "1212121", "move", "3"}).moves, "121");
}

TEST(Diagram, NamesBadMarksAndDrawsNoneOfThem) {
  const auto objection_to = [](const std::string& marks) {
    return to_words(diagram_objection("marks", marks).value(), test_locale().words);
  };
  EXPECT_TRUE(objection_to("d3 h1 a7 d").ends_with("h1 a7 d"));
  EXPECT_LT(objection_to(std::string(60'000, 'x')).size(), 120U);
  EXPECT_EQ(diagram_with({"marks", "d3 h1"}).paths.size(), diagram_with({}).paths.size());
}

TEST(Embed, TheSnippetOpensWhatIsOnScreen) {
  for (const char* query : {"pos=4453&opponent=hard&side=first", "pos=&opponent=human", "opponent=easy",
                            "pos=4453&mode=analysis&move=2&threats=on", "pos=1212121&mode=review&move=3",
                            "pos=4453&mode=analysis&lines=435&comments=44:Why~22_not", "pos=4455&mode=puzzle",
                            "mode=lesson&lesson=blocking"}) {
    Rig rig(query);
    rig.act(OpenDialog{EmbedDialog::name});
    const std::string snippet = snippet_of(rig);
    const std::size_t start = snippet.find("<connect-four");
    std::string attributes;
    for (const std::string_view piece :
         split(std::string_view(snippet).substr(start, snippet.find('>', start) - start), "\""))
      attributes.append(piece.substr(piece.rfind(' ') + 1)).append(piece.ends_with('=') ? "" : "&");
    EXPECT_EQ(embedded(attributes).share(), rig.share()) << snippet;
  }
}

TEST(Embed, IsOfferedOnceTheLinkHasGone) {
  Rig rig("pos=4453&mode=analysis&move=3");
  press(rig, "Share");
  EXPECT_FALSE(rig.state.any_dialog);
  rig.send(event::LinkCopied{});
  press(rig, "Embed");
  rig.act(EmbedAsDiagram{true});
  EXPECT_EQ(snippet_of(rig),
            R"(<script type="module" src="https://example.org/connect-four.js"></script>)"
            R"(<connect-four position="445" mode="diagram">)"
            R"(<a href="https://example.org/?pos=445&amp;mode=diagram">Connect Four</a></connect-four>)");
  EXPECT_EQ(phone_scene(rig).find(id_of(Message::embed_more))->value,
            "https://example.org/embed.html?position=445&mode=diagram");
}

TEST(Embed, InMyGamesIsOfTheGameThatWasShared) {
  Rig rig(two_people);
  rig.drop("4453");
  rig.act(Go{games_place()});
  press(rig, "Share");
  rig.send(event::LinkCopied{});
  press(rig, "Embed");
  EXPECT_NE(snippet_of(rig).find(R"(<connect-four position="4453" opponent="human")"), std::string::npos);
  rig.act(EmbedAsDiagram{true});
  EXPECT_NE(snippet_of(rig).find(R"(<connect-four position="4453" mode="diagram">)"), std::string::npos);
}

TEST(Embed, WithNoPageToLinkToTheMovesAreShared) {
  Rig rig = embedded(two_people);
  rig.state.app.page_url.clear();
  press(rig, "Share");
  EXPECT_FALSE(rig.log.share);
  rig.drop("4453");
  press(rig, "Share");
  EXPECT_EQ(rig.log.share, "4453");
  rig.send(event::LinkCopied{});
  EXPECT_EQ(rig.notice(), "Moves copied.");
  press(rig, "Embed");
  EXPECT_TRUE(snippet_of(rig).starts_with(R"(<script src="connect-four.standalone.js">)"));
}

TEST(Solved, APuzzleIsToldOnceAndSoIsOneThatIsNone) {
  Rig rig = embedded("mode=puzzle&position=433335415");
  think(rig);
  EXPECT_FALSE(rig.log.solved);
  try_columns(rig, "4");
  EXPECT_FALSE(rig.log.solved.value().helped);
  rig.log = {};
  rig.act(Analyse{});
  rig.act(CloseScreen{});
  think(rig);
  EXPECT_FALSE(rig.log.solved);

  rig = embedded("mode=puzzle&position=4");
  think(rig);
  rig.wait(1000);
  EXPECT_EQ(rig.log.errors.size(), 1U);
}

TEST(Solved, ALessonIsToldAtItsLastExercise) {
  Rig rig = embedded("mode=lesson&lesson=blocking&listed=5");
  try_columns(rig, "1");
  EXPECT_FALSE(rig.log.solved);
  press(rig, "Try again");
  try_columns(rig, "4");
  EXPECT_EQ(rig.log.solved.value().lesson, "blocking");
  EXPECT_TRUE(rig.log.solved.value().helped);
  rig.log = {};
  rig.act(OpenDialog{MenuDialog::name});
  EXPECT_FALSE(rig.log.solved);
}

}  // namespace
}  // namespace connect4
