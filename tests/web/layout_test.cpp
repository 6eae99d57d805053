#include <connect4/game/text.h>
#include <connect4/paint/canvas.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "web/rig.h"
#include "web/scenarios.h"

namespace connect4 {
namespace {

constexpr float slack = 0.6F;

bool contains(const Rect& outer, const Rect& inner) {
  const Rect wider = outer.inset(-slack);
  return inner.x >= wider.x && inner.y >= wider.y && inner.right() <= wider.right() &&
         inner.bottom() <= wider.bottom();
}

bool overlap(const Rect& one, const Rect& two) {
  return std::min(one.right(), two.right()) - std::max(one.x, two.x) > slack &&
         std::min(one.bottom(), two.bottom()) - std::max(one.y, two.y) > slack;
}

std::string describe(const Node& node) {
  return "'" + node.id + (node.lines.empty() ? "" : ":" + node.lines[0]) + "'";
}

// A language's words, and the fonts that paint them.
struct Translation {
  explicit Translation(const std::string& language)
      : words(words_file(language + ".txt")), course(words_file(language + "-course.txt")) {
    canvas.use_letters_of(words);
  }

  Scene scene_of(State state, const Viewport& viewport) const {
    if (!state.app.course.lessons().empty()) state.app.course = course;
    return compose(state, viewport, {}, {words, test_locale().date_text}, canvas);
  }

  Catalogue words;
  Course course;
  Canvas canvas;
};

class Inspector {
 public:
  explicit Inspector(const Translation& translation)
      : translation_(translation), canvas_(translation.canvas) {}

  // One line for each kind of fault, with the first place where it was seen.
  std::map<std::string, std::string> faults;

  void inspect(const Scenario& scenario, const Viewport& viewport) {
    place_ = scenario.name + " at " + std::to_string(static_cast<int>(viewport.width)) + "x" +
             std::to_string(static_cast<int>(viewport.height));
    const Scene scene = translation_.scene_of(scenario.state, viewport);
    check_tree(scene);
    std::vector<std::pair<const Node*, Rect>> solids;
    for (const Node& node : scene.nodes) {
      require(contains({0, 0, viewport.width, viewport.height}, node.rect), node, "is off screen");
      if (node.look == Look::scrim) solids.clear();
      if (node.look == Look::board || node.focusable()) solids.emplace_back(&node, node.rect);
      if (!node.lines.empty()) solids.emplace_back(&node, check_text(node));
      if (node.focusable()) require(std::min(node.rect.w, node.rect.h) >= 24 - 0.01F, node, "is under 24 px");
    }
    check_overlaps(solids);
  }

 private:
  void require(bool holds, const Node& node, const std::string& fault) {
    if (!holds) faults.emplace(describe(node) + " " + fault, place_);
  }

  void check_tree(const Scene& scene) {
    std::set<std::string> ids;
    for (const Node& node : scene.nodes) {
      if (node.role == Role::none) continue;
      require(node.parent.empty() || ids.contains(node.parent), node, "comes before its parent");
      require(!node.id.empty() && ids.insert(node.id).second, node, "has no id of its own");
      require(!node.name.empty() || node.role == Role::row, node, "has no name");
      if (const Node* parent = scene.find(node.parent))
        require(contains(parent->rect, node.rect), node, "leaves its parent");
    }
    const Node* home = scene.find(scene.home);
    require(home != nullptr && home->focusable() && !home->skip_tab, {.id = scene.home}, "cannot take focus");
  }

  // Returns the part that has ink.
  Rect check_text(const Node& node) {
    float width = 0;
    for (const std::string& line : node.lines) {
      width = std::max(width, canvas_.width(node.style.font, node.style.size, line));
      require(canvas_.has_glyphs(node.style.font, line), node, "lacks a glyph");
    }
    Rect ink =
        node.rect.centred(width, static_cast<float>(node.lines.size()) * node.style.size * line_spacing);
    if (node.style.align == Align::left) ink.x = node.rect.x;
    require(contains(node.rect, ink), node, "is clipped");
    require(node.style.size >= smallest_text, node, "is under 12 px");
    return ink;
  }

  // Words may lie on a control or on the board, but wholly; nothing else may touch.
  void check_overlaps(const std::vector<std::pair<const Node*, Rect>>& solids) {
    for (std::size_t upper = 0; upper < solids.size(); ++upper) {
      for (std::size_t lower = 0; lower < upper; ++lower) {
        const auto& [top, top_rect] = solids[upper];
        const auto& [under, under_rect] = solids[lower];
        if (!overlap(top_rect, under_rect)) continue;
        const bool label = top->role == Role::none && under->lines.empty() && contains(under_rect, top_rect);
        const bool on_board = top->look == Look::cell && under->look == Look::board;
        require(label || on_board || top->look == Look::column, *top, "overlaps " + describe(*under));
        require(top->look != Look::column || under->role == Role::none, *top, "covers " + describe(*under));
      }
    }
  }

  const Translation& translation_;
  const Canvas& canvas_;
  std::string place_;
};

// At the usual and the extreme sizes, and then at random ones up to `size_count`.
void check_every_screen(const std::string& language, std::size_t size_count) {
  std::vector<std::pair<int, int>> sizes = {{320, 320},  {320, 568},   {568, 320},  {360, 640}, {390, 844},
                                            {844, 390},  {439, 320},   {440, 320},  {560, 640}, {768, 1024},
                                            {1280, 800}, {2560, 1440}, {320, 2000}, {2000, 320}};
  Random random(1);
  while (sizes.size() < size_count)
    sizes.emplace_back(320 + random.below(sizes.size() % 2 == 0 ? 400 : 1200),
                       320 + random.below(sizes.size() % 3 == 0 ? 800 : 300));
  const Translation translation(language);
  Inspector inspector(translation);
  for (const auto& [width, height] : sizes) {
    for (const Scenario& scenario : scenarios()) {
      for (const bool desktop : {false, true}) {
        inspector.inspect(scenario, {.width = static_cast<float>(width),
                                     .height = static_cast<float>(height),
                                     .dark = !desktop,
                                     .hover = desktop,
                                     .source_url = "https://example.org"});
      }
    }
  }
  for (const auto& [fault, place] : inspector.faults) ADD_FAILURE() << fault << " in " << place;
}

TEST(Layout, EveryScreenHoldsAtEverySize) { check_every_screen("en", 48); }

class Languages : public testing::TestWithParam<std::string> {};

TEST_P(Languages, HoldOnEveryScreen) { check_every_screen(GetParam(), 16); }

// Each step as it begins and as it ends.
std::vector<Scenario> lesson_steps() {
  std::vector<Scenario> all;
  const Course course(words_file("en-course.txt"));
  for (const Lesson& lesson : course.lessons()) {
    for (int index = 0; index < std::ssize(lesson.steps); ++index) {
      const std::string query = "mode=lesson&lesson=" + lesson.name + "&listed=" + std::to_string(index);
      Rig rig(query);
      all.push_back({query, rig.state});
      const LessonStep& step = lesson.steps[index];
      for (int move = step.start.size(); move < step.line.size(); move += 2) {
        rig.act(Drop{step.line[move]});
        rig.wait(1000);
      }
      all.push_back({query + ", done", rig.state});
    }
  }
  return all;
}

// The scenarios have only the steps that are longest in English.
TEST_P(Languages, HoldAtEveryStepOfTheCourse) {
  static const std::vector<Scenario> steps = lesson_steps();
  const Translation translation(GetParam());
  Inspector inspector(translation);
  for (const Scenario& step : steps) {
    for (const float width : {320.0F, 568.0F}) {
      for (const bool dark : {false, true}) inspector.inspect(step, {width, 320, dark});
    }
  }
  for (const auto& [fault, place] : inspector.faults) ADD_FAILURE() << fault << " in " << place;
}

// No scenario shows every message, and any may be painted in either font.
void check_glyphs(const std::string& language) {
  const Translation translation(language);
  const Canvas& canvas = translation.canvas;
  const std::string catalogue = words_file(language + ".txt");
  const std::string course = words_file(language + "-course.txt");
  const std::string messages = catalogue + course.substr(course.find("\ncourse."));
  const Canvas built_in;
  std::string ascii = {'\n', '\t'};
  for (char letter = ' '; letter <= '~'; ++letter) ascii += letter;
  for (const std::string_view letters : split(messages, ascii)) {
    EXPECT_TRUE(canvas.has_glyphs(Font::body, letters)) << letters;
    // Such as the arrows of the key hints.
    const bool is_sign = built_in.has_glyphs(Font::body, letters);
    EXPECT_TRUE(is_sign || canvas.has_glyphs(Font::strong, letters)) << letters;
  }
  EXPECT_TRUE(canvas.has_glyphs(Font::title, translation.words(Message::title)));
}

TEST(Layout, EveryLanguageHasItsGlyphs) {
  for (const Language& language : languages) check_glyphs(std::string(language.tag));
}

std::vector<std::string> translated_languages() {
  std::vector<std::string> tags;
  for (const Language& language : std::span(languages).subspan(1)) tags.emplace_back(language.tag);
  return tags;
}

INSTANTIATE_TEST_SUITE_P(Translated, Languages, testing::ValuesIn(translated_languages()),
                         [](const auto& test) { return test.param; });

TEST(Layout, TouchTargetsAre44PixelsOnPhones) {
  const Canvas canvas;
  std::map<std::string, std::string> faults;
  for (const auto& [width, height] : {std::pair{390.0F, 844.0F}, {844.0F, 390.0F}, {360.0F, 640.0F}}) {
    for (const Scenario& scenario : scenarios()) {
      // On a low screen, a review has too many rows, and a notice takes one more.
      const bool crowded = scenario.shows<ReviewScreen>() || scenario.state.app.notice;
      if (height < 800 && crowded) continue;
      for (const Node& node : scene_of(scenario.state, {width, height}, canvas).nodes) {
        if (node.focusable() && node.look != Look::quiet && std::min(node.rect.w, node.rect.h) < 43.99F) {
          faults.emplace(node.id, scenario.name + " " + std::to_string(height));
        }
      }
    }
  }
  for (const auto& [id, place] : faults) ADD_FAILURE() << id << " in " << place;
}

TEST(Layout, AStudyInANarrowPageListsItsLastMoves) {
  const Canvas canvas;
  // An element with no size of its own is 7 by 8.
  const Scene scene = scene_of(Rig("mode=analysis&pos=4453221").state, {320, 365}, canvas);
  for (const char* id : {"move-4453", "move-44532", "move-445322", "move-4453221"})
    EXPECT_NE(scene.find(id), nullptr) << id;
}

TEST(Layout, TheBoardKeepsStillThroughAGame) {
  const Canvas canvas;
  for (const auto& [width, height] :
       {std::pair{320.0F, 320.0F}, {390.0F, 844.0F}, {844.0F, 390.0F}, {1280.0F, 800.0F}}) {
    std::optional<Rect> first;
    for (const Scenario& scenario : scenarios()) {
      if (!scenario.shows<PlayScreen>() || !scenario.is_plain()) continue;
      const Scene scene = scene_of(scenario.state, {.width = width, .height = height, .hover = true}, canvas);
      if (!first) first = scene.find("board")->rect;
      EXPECT_EQ(scene.find("board")->rect, first) << scenario.name << " " << width;
    }
  }
}

TEST(Layout, TheDemoIsInViewWhereThereIsRoom) {
  const Canvas canvas;
  for (const auto& [width, height] : {std::pair{390.0F, 844.0F}, {844.0F, 390.0F}, {1280.0F, 800.0F}}) {
    const Scene scene = scene_of(scenarios()[0].state, {width, height}, canvas);
    ASSERT_EQ(scene.nodes[0].look, Look::board);
    EXPECT_FALSE(
        overlap(scene.nodes[0].rect, std::ranges::find(scene.nodes, Role::dialog, &Node::role)->rect));
    EXPECT_GT(scene.nodes[0].rect.w, 260);
  }
}

}  // namespace
}  // namespace connect4
