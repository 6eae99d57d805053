#include <connect4/protocol/lines.h>

#include "engine/support/games.h"

namespace connect4 {
namespace {

void expect_line(const Request& request, std::string_view line) {
  EXPECT_EQ(to_line(request), line);
  const auto parsed = parse_request(line);
  EXPECT_TRUE(parsed && *parsed == request) << line;
}

void expect_line(const Reply& reply, std::string_view line) {
  EXPECT_EQ(to_line(reply), line);
  const auto parsed = parse_reply(line);
  EXPECT_TRUE(parsed && *parsed == reply) << line;
}

TEST(Protocol, WritesAndReadsRequests) {
  expect_line(
      Request{.id = 7, .task = Task::move, .record = game("4453"), .level = Level::hard, .seed = ~0ULL},
      "7 move pos=4453 level=hard seed=18446744073709551615");
  expect_line(Request{.id = 8, .level = Strength::rated(900)}, "8 move level=900");
  expect_line(Request{.id = 1, .task = Task::solve, .weak = true}, "1 solve weak=1");
  expect_line(Request{.id = 2, .task = Task::attempt, .record = game("1")}, "2 attempt pos=1");
  expect_line(Request{.id = 3, .task = Task::stop}, "3 stop");
}

TEST(Protocol, WritesAndReadsReplies) {
  expect_line(Reply{.id = 1, .status = Status::waiting}, "1 waiting");
  expect_line(Reply{.id = 2, .column = 3, .score = Score(-4), .reason = Reason::longest_defence},
              "2 done column=4 score=-4 reason=longest-defence");
  expect_line(Reply{.id = 3, .status = Status::part, .scores = {{{}, Score(0), Score(-18)}}},
              "3 part scores=-,0,-18,-,-,-,-");
  expect_line(Reply{.id = 4, .judgement = Judgement{0, Verdict::mistake, Score(-2), Score(1), 3}},
              "4 done judgement=1,mistake,-2,1,4");
  expect_line(Reply{.id = 5, .status = Status::error, .cause = "move 1: x=y"}, "5 error move 1: x=y");
}

TEST(Protocol, CarriesExplanations) {
  expect_line(Request{.id = 1, .task = Task::review, .record = game("44"), .explain = true, .given_moves = 2},
              "1 review pos=44 explain=1 given=2");
  const Explanation fork{MoveTheme::double_threat, MoveRole::allowed, 3, game("4434526"),
                         cell_at(1, 0) | cell_at(5, 0)};
  expect_line(Reply{.id = 2, .best_columns = 0b10010, .explanation = fork, .where = cell_at(6, 5)},
              "2 done best=2,5 explanation=4,double-threat,allowed,4434526,b1,f1 where=g6");
  expect_line(Reply{.id = 3, .ending = fork, .key_moments = {std::nullopt, 3}},
              "3 done ending=4,double-threat,allowed,4434526,b1,f1 key=-,4");
  expect_line(Reply{.id = 4, .line = game("44"), .follow_up = FollowUp{2, Outcome::win, {fork.cells}}},
              "4 done line=44 follow=2,win,b1,f1");
  for (const char* line :
       {"1 done best=8", "1 done where=h1", "1 done where=a7", "1 done key=4", "1 done key=0,1",
        "1 done line=8", "1 done follow=2,loss", "1 done follow=2,win,a1", "1 done follow=2,win,a1,a1",
        "1 done ending=4,luck,made,4434526,b1", "1 done ending=4,zugzwang,made,4434,b1",
        "1 done explanation=8,zugzwang,made,4434526,b1", "1 done explanation=4,zugzwang,made,4434526"}) {
    EXPECT_FALSE(parse_reply(line)) << line;
  }
}

TEST(Protocol, CarriesARefusalAsACode) {
  expect_line(Request{.id = 1, .task = Task::solve, .codes = true}, "1 solve codes=1");
  expect_line(
      Reply{.id = 1, .status = Status::error, .refusal = parse_request("1 solve pos=4444444").refusal()},
      "1 error cause=column-full move=7 column=4");
  EXPECT_TRUE(asks_for_codes("1 dance codes=1"));
  EXPECT_FALSE(asks_for_codes("1 solve codes=0"));
  EXPECT_FALSE(parse_reply("1 error cause=bad-luck"));
}

TEST(Protocol, TakesAnySpacingAndFieldOrder) {
  const auto request = parse_request("  7\tmove  level=easy pos=d,d\r");
  ASSERT_TRUE(request);
  EXPECT_EQ(to_line(*request), "7 move pos=44 level=easy");
}

TEST(Protocol, SaysWhyItRefusesARequest) {
  EXPECT_EQ(parse_request("1 solve pos=448").cause(), "move 3: there is no column 8");
  EXPECT_EQ(parse_request("1 solve 4453").cause(), "a field is written as name=value");
  EXPECT_EQ(parse_request("1 solve" + std::string(line_limit_bytes, ' ')).cause(),
            "the line is too long (over 512 bytes)");
  for (const char* line :
       {"", "1", "solve pos=4", "99999999999 solve", "1 dance", "1 move level=god", "1 move level=99",
        "1 move seed=x", "1 review given=-1", "1 hint explain=yes", "1 solve weak=2", "1 solve depth=3"}) {
    EXPECT_FALSE(parse_request(line).cause().empty()) << line;
  }
}

TEST(Protocol, RefusesRepliesOutOfRange) {
  for (const char* line :
       {"1 finished", "1 done column=8", "1 done column=0", "1 done score=19", "1 done scores=1,2",
        "1 done scores=1,1,1,1,1,1,x", "1 done reason=luck", "1 part judgement=0,best,0,0,4",
        "1 part judgement=43,best,0,0,4", "1 part judgement=1,best,0,0"}) {
    EXPECT_FALSE(parse_reply(line)) << line;
  }
}

TEST(Protocol, FindsTheIdOfARefusedLine) {
  EXPECT_EQ(line_id("12 dance"), 12);
  EXPECT_EQ(line_id("dance"), 0);
}

}  // namespace
}  // namespace connect4
