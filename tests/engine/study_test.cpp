#include <connect4/game/notation_study.h>

#include <algorithm>
#include <array>
#include <string>

#include "engine/support/games.h"

namespace connect4 {
namespace {

std::string rewritten(std::string_view text) {
  const Parsed<StudyReading> reading = read_study(text);
  return reading ? to_annotated_text(reading->study) : reading.cause();
}

Record played_on(Record record, int move_count, Random& random) {
  for (const int size = record.size() + move_count; record.size() < size && !record.is_over();)
    record.play(random.below(column_count));
  return record;
}

Study random_study(Random& random) {
  constexpr std::array pieces = {"{",        "}",       "\\",   "(",        ")",    " ",         "\n",
                                 "1. d1",    "?pos=44", "%7d",  "&lines=1", "~_,:", "[a \"b\"]", "1-0",
                                 "http://a", "<b>",     "好棋", "🙂",       "é",    "1E+5",      "# "};
  Study study{.lines = {played_on({}, 1 + random.below(cell_count), random)}};
  const auto any_move = [&] {
    const Record& line = study.lines[random.below(static_cast<int>(study.lines.size()))];
    return line.prefix(random.below(line.size() + 2));
  };
  for (int count = random.below(20); count > 0; --count)
    add_side_line(study.lines, played_on(any_move(), 1 + random.below(8), random));
  for (int count = random.below(6); count > 0; --count) {
    std::string text;
    while (tidy_comment(text).empty() || random.chance(70)) text += pieces[random.below(pieces.size())];
    const Record move = any_move();
    if (!move.empty() && comment_on(study.comments, move).empty())
      study.comments.push_back({move, tidy_comment(text)});
  }
  return study;
}

TEST(Study, ReadsBackWhatItWrites) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Study study = random_study(random);
    const std::string text = to_annotated_text(study);
    const Parsed<StudyReading> reading = read_study(text);
    ASSERT_TRUE(reading) << text << ": " << reading.cause();
    ASSERT_TRUE(std::ranges::is_permutation(reading->study.lines, study.lines)) << text;
    ASSERT_TRUE(std::ranges::is_permutation(reading->study.comments, study.comments)) << text;
    ASSERT_EQ(to_annotated_text(reading->study), text);
    ASSERT_EQ(game(text), study.lines[0]);
    for (const Comment& comment : study.comments)
      ASSERT_EQ(unescape_comment(escape_comment(comment.text)), comment.text);
  }
}

TEST(Study, IsWrittenAsBooksPrintIt) {
  const Study study{{game("4453"), game("434"), game("435"), game("44536")},
                    {{game("4"), "Wins {by force}"}}};
  EXPECT_EQ(to_annotated_text(study),
            "1. d1 {Wins {by force\\}} 1... d2 (1... c1 2. d2 (2. e1)) 2. e1 c1 (3. f1)");
}

TEST(Study, ReadsWhatOthersWrite) {
  for (const char* text :
       {"1. d1 d2 {Good} (1... c1 2. d2) 2. e1", "1.d1 d2!{Good}(1…c1? 2.d2 +/-)2.e1 1-0",
        "1. 4 4 {Good} (3 4) 2. 5", "1. 4 2. 4 {Good} (2. 3 3. 4) 3. 5",
        "[Event \"A (b) {c}\"]\r\n\r\n1. D1 D2 {\r\nGood }\r\n(1. ... C1 $2 2. D2)\r\n2. E1 *",
        "```\n1. d1 d2 (Good) (1... c1 2. d2) 2. e1\n```"}) {
    EXPECT_EQ(rewritten(text), "1. d1 d2 {Good} (1... c1 2. d2) 2. e1") << text;
  }
  EXPECT_EQ(rewritten("{First} 1. d1 {second} d2 ({Or} 1... c1) 2. {then} e1 1-0 {end}"),
            "1. d1 {First second} 1... d2 {then} (1... c1 {Or}) 2. e1 {end}");
  EXPECT_EQ(rewritten("{{4, 4}, {5, 3}}"), "1. d1 d2 2. e1 c1");
}

TEST(Study, ReadsAPastedLink) {
  const auto reading = read_study(
      "See (https://example.org/?pos=435&mode=analysis&move=2&lines=44%2C435&comments=43:Too_slow~21).");
  ASSERT_TRUE(reading) << reading.cause();
  EXPECT_EQ(to_annotated_text(reading->study), "1. d1 d2 (1... c1 {Too slow!} 2. e1)");
  EXPECT_EQ(reading->shown, game("43"));
  for (const char* text : {"?pos=44&lines=48", "?pos=44&comments=45:a", "?pos=44&comments=44"})
    EXPECT_EQ(rewritten(text), "the link's side lines or comments cannot be read");
}

TEST(Study, RefusesWhatItWouldHaveToDrop) {
  EXPECT_EQ(rewritten("1. d1 d2 (1... c1"), "a bracket is never closed");
  EXPECT_EQ(parse_position("1. d1 {cut short").cause(), "a bracket is never closed");
  for (const char* text : {"1. d1 d2 (1... c2)", "1. d1 d2 (7. c1)"})
    EXPECT_EQ(rewritten(text), "the side line at move 2 cannot be played");
}

std::string repeated(std::string_view text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST(Study, HasLimits) {
  EXPECT_TRUE(read_study("1. d1 {" + repeated("好", 500) + "}"));
  EXPECT_EQ(rewritten("1. d1 {" + repeated("a", 501) + "}"), "a comment holds 500 characters at most");
  EXPECT_EQ(rewritten("1. d1 " + repeated("(1. c1)", 150)), "a study holds 150 lines at most");
  EXPECT_EQ(rewritten("1. d1 " + repeated("(", 30'000) + repeated(")", 30'000)),
            "the side line at move 1 cannot be played");
  EXPECT_EQ(rewritten("1. d1 " + repeated("{}", 40'000)),
            "the text is too long for a position (over 65000 bytes)");
}

TEST(Study, TheLargestIsReadBack) {
  Random random(2);
  Study study{.lines = {played_on({}, cell_count, random)}};
  while (study.lines.size() < study_line_limit) {
    const Record line = played_on({}, cell_count, random);
    if (line.size() > 30) add_side_line(study.lines, line);
  }
  for (const Record& line : study.lines) study.comments.push_back({line, repeated("}", 100)});
  ASSERT_FALSE(check_comments(study.comments));
  const std::string text = to_annotated_text(study);
  EXPECT_EQ(rewritten(text), text);
}

}  // namespace
}  // namespace connect4
