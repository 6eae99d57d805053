#include <connect4/game/notation_digits.h>

#include <string>

#include "engine/support/games.h"

namespace connect4 {
namespace {

std::string read(std::string_view text) {
  const Parsed<Record> record = parse_position(text);
  return record ? to_text(*record) : record.cause();
}

void expect_all(std::string_view result, std::initializer_list<std::string_view> texts) {
  for (const std::string_view text : texts) EXPECT_EQ(read(text), result) << text;
}

TEST(Notation, ReadsDigits) {
  expect_all("4453", {"4453", " 4453 ", "4 4 5 3", "4,4,5,3", "[4, 4, 5, 3]", "4;4;5;3", "4-4-5-3",
                      "4\t4\t5\t3", "4 - 4 - 5 - 3", "44 53", "\"4453\"", "`4453`", "['4', '4', '5', '3']",
                      "(4,4,5,3,)", "4453.", "4\r\n4\r\n5\r\n3\r\n", "4/4/5/3", "4,453"});
}

TEST(Notation, ReadsLettersAndCells) {
  expect_all("4453", {"ddec", "DDEC", "d d e c", "D1 d2 E1 c1", "d1d2e1c1", "d1,d2,e1,c1", "d1-d2 e1-c1"});
}

TEST(Notation, ReadsNumberedMoves) {
  expect_all("4453", {"1. d1 d2 2. e1 c1", "1.d1 d2 2.e1 c1", "1) 4 2) 4 3) 5 4) 3", "1. 4 4\n2. 5 3",
                      "1: 44 2: 53", "\"1. d1 d2 2. e1 c1\""});
  EXPECT_EQ(read("(1), (2)"), "12");
}

TEST(Notation, SeesThroughTypography) {
  expect_all("4453",
             {"\ufeff4453\r\n", "4\u00a04\u00a05\u00a03", "\u201c4453\u201d", "4\u20134\u20135\u20133",
              "\u200e44\u200b53", "\uff14\uff14\uff15\uff13", "4\uff0c4\u30015\u30003"});
}

TEST(Notation, ReadsLinks) {
  expect_all("4453",
             {"https://example.org/c4/?pos=4453", "?pos=4453", "pos=4453", "example.org/?theme=day&pos=4453",
              "https://example.org/?pos=4453&utm_source=chat", "https://example.org/?pos=4453#top",
              "https://example.org/?xpos=1&amp;pos=4453", "https://example.org/?position=4453",
              "https://example.org/?pos=4%2C4%2c5%2C3", "https://example.org/?pos=4+4+5+3",
              "https://mail.example/out?to=https%3A%2F%2Fexample.org%2F%3Fpos%3D4453&id=7",
              "Your move: <https://example.org/?pos=4453>", "[game](https://example.org/?pos=4453)."});
  EXPECT_EQ(read("https://example.org/c4/"), "the link holds no position");
}

TEST(Notation, ReadsNothingAsTheEmptyBoard) {
  expect_all("", {"", " \t", "[]", "\"\"", "https://example.org/?pos="});
}

TEST(Notation, SaysThatItIgnoredAScore) {
  for (const char* text : {"4455 18", "4455\t-2", "4455 0", "4455 +3", "4455,9", "4455 \u22122",
                           "\"4455\";\"-1\"", "ddee 3", "4455 (-2)", "Position: 4455 10"}) {
    const auto reading = read_position(text);
    ASSERT_TRUE(reading && reading->note) << text;
    EXPECT_EQ(to_text(reading->record), "4455");
    EXPECT_EQ(reading->note->cause, Cause::score_ignored);
  }
  EXPECT_EQ(read("4 -1"), "4");
  EXPECT_EQ(read_position("444444 4")->stated_score, Score(4));
  EXPECT_FALSE(read_position("44 53")->note);
}

TEST(Notation, RefusesALastNumberThatCouldBeMoves) {
  expect_all("this is either the moves 4412, or 44 with a score of 12; give the moves alone",
             {"44 12", "44,12", "44\t12", "\"44\";\"12\"", "44 (12)", "[44, 12]", "44|12", "44,12,win",
              "?pos=44+12"});
  for (const char* text : {"44 5", "4453,7", "4 12"})
    EXPECT_EQ(parse_position(text).refusal().cause, Cause::moves_or_score);
  EXPECT_EQ(to_text(read_position("44 12", LastNumber::score)->record), "44");
  expect_all("41", {"4 1", "4, 1", "[4, 1]", "4-1"});
  EXPECT_EQ(read("4455 21"), "445521");
}

TEST(Notation, TellsATablesRowFromGroupedMoves) {
  expect_all("this looks like a row of a table; give the position alone",
             {"141,2,2", "141;2;2", "141\t2\t2", "141 2 2", "44 5 1", "141,-2,0.5", "1,4453,2", "17,4453",
              "141,25,33", "\"141\",\"2\",\"2\"", "| 141 | 2 | 2 |", "444444 1 2 1 -1000 1 2 1", "ddec,2,2",
              "141,2,2,win", "14,12,2", "44,-1,2", "4,-2,2", "44 1\n45 2"});
  expect_all("4453121", {"44 53 12 1", "44,53,12,1", "445 312 1", "4,453,121", "44 5 3121", "4453\n121"});
}

TEST(Notation, ReadsPublishedGames) {
  expect_all("4453", {"1. d1! d2 2. e1 c1?",
                      "1.d1!! d2?! 2.e1+ c1#",
                      "d1!d2 e1\u2049 c1 \u00b1",
                      "4! 4 5?? 3",
                      "1. d1 d2 2. e1 c1 1-0",
                      "1. 4 4 2. 5 3 0\u20131",
                      "4453 1/2-1/2",
                      "ddec \u00bd-\u00bd",
                      "d1 d2 e1 c1 *",
                      "1. d1 {best} 1... d2 $2 2. e1 (2. d3 d4 (2... c1)) 2\u2026c1 and Red resigns.",
                      "1. d1 1. ... d2 2. e1 c1",
                      "[Event \"Club night\"]\r\n[Result \"1-0\"]\r\n\r\n1. d1 d2\r\n2. e1 c1 1-0\r\n",
                      "1 d1 d2 2 e1 c1",
                      "1. (4, 4) 2. (5, 3)",
                      "{{4, 4}, {5, 3}}",
                      "4453 (Red to move)",
                      "4453 # a trap",
                      "1. d1 d2 +/- 2. e1 c1 =/+",
                      "4453 X wins",
                      "4453 (1/2-1/2)",
                      "4453 1/2 - 1/2"});
  for (const char* text :
       {"44?3", "4 4 ? 3", "3-3-1-0", "1... d2", "4453 1-0 4", "{no moves}", "4453 wins in 3"}) {
    EXPECT_FALSE(parse_position(text)) << text;
  }
}

TEST(Notation, ReadsALabelledPosition) {
  expect_all("4453",
             {"Position: 4453", "moves = [4, 4, 5, 3]", "Game 12: d1 d2 e1 c1", "position 4453",
              "Posici\u00f3n: 4453", "**Moves:** 4453", "Moves:\n1. d1 d2 2. e1 c1", "=\"4453\"", "4453.0"});
  expect_all("the text is neither moves nor a board", {"Score: 12", "games.txt", "hello"});
  EXPECT_EQ(read("Position:"), "there are no moves in the text");
}

TEST(Notation, ReadsStoredDigitsStrictly) {
  EXPECT_EQ(parse_digits("4453"), game("ddec"));
  EXPECT_EQ(parse_digits(""), Record());
  for (const char* text : {"4 4", "ddec", "40", "48", "4444444", "12121212"})
    EXPECT_FALSE(parse_digits(text)) << text;
}

TEST(Notation, NamesTheMoveAndTheCause) {
  EXPECT_EQ(read("4444444"), "move 7: column 4 is full");
  EXPECT_EQ(read("ddddddd"), "move 7: column d is full");
  EXPECT_EQ(read("12121212"), "the game ended at move 7");
  EXPECT_EQ(read("448"), "move 3: there is no column 8");
  EXPECT_EQ(read("ddh"), "move 3: there is no column h");
  EXPECT_EQ(read("d1 d3"), "move 2: a disc in column d lands on row 2, not 3");
  EXPECT_EQ(read("33011"), "move 3: there is no column 0; columns count from 1, and this looks 0-based");
  EXPECT_EQ(read("7701"), "move 3: there is no column 0; columns count from 1");
}

TEST(Notation, DoesNotGuess) {
  EXPECT_EQ(read("4, 4, 12"), "move 3: there is no column 12");
  EXPECT_EQ(read("4455 -23"), "move 5: there is no negative column");
  expect_all("move 2: columns are digits or letters, not both", {"4d", "d 4 4"});
  expect_all("move 2: expected a column, 1 to 7 or a to g", {"4.45E+15", "4\u00e9", "4<b>"});
  EXPECT_EQ(read("---"), "there are no moves in the text");
  EXPECT_EQ(read(std::string("\xff\xfe\x34\0", 4)), "the text is not UTF-8");
  EXPECT_FALSE(parse_position("1.2.3"));
}

TEST(Notation, RefusesLongTextAndEchoesNoMarkup) {
  EXPECT_EQ(read("4" + std::string(position_limit_bytes - 1, ' ')), "4");
  EXPECT_EQ(read(std::string(1 << 20, '4')), "the text is too long for a position (over 2048 bytes)");
  EXPECT_EQ(read("<img src=x onerror=alert(1)>"), "move 1: expected a column, 1 to 7 or a to g");
}

TEST(Refusal, HasANameForEachSentence) {
  for (std::size_t index = 0; index <= cause_names.size(); ++index) {
    EXPECT_EQ(to_english({static_cast<Cause>(index)}).empty(), index == cause_names.size()) << index;
  }
}

TEST(Notation, ReadsWhatItWrites) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Record record = easy_game(random).prefix(round % 43);
    EXPECT_EQ(game(to_text(record)), record);
  }
}

}  // namespace
}  // namespace connect4
