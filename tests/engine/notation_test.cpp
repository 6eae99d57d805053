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
                      "1: 44 2: 53"});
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

TEST(Notation, TellsABenchmarksScoreFromMoves) {
  expect_all("4455", {"4455 18", "4455\t-2", "4455 0", "4455 +3", "4455,12", "4455 \u22122", "\"4455\";\"1\"",
                      "ddee 18"});
  EXPECT_EQ(read("4 -1"), "4");
  expect_all("41", {"4 1", "4, 1", "[4, 1]", "4-1"});
  EXPECT_EQ(read("4455 21"), "445521");
  EXPECT_EQ(read("44 5 1"), "4451");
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

TEST(Notation, ReadsWhatItWrites) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Record record = easy_game(random).prefix(round % 43);
    EXPECT_EQ(game(to_text(record)), record);
  }
}

}  // namespace
}  // namespace connect4
