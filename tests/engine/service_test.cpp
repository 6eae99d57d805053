#include <connect4/protocol/lines.h>
#include <connect4/service/self_check.h>
#include <connect4/service/service.h>
#include <connect4/service/threaded_service.h>
#include <connect4/shipped/shipped.h>

#include <algorithm>
#include <utility>

#include "engine/support/games.h"

namespace connect4 {
namespace {

using Lines = std::vector<std::string>;

class ServiceTest : public testing::Test {
 protected:
  Service::OnLine collector() {
    return [this](const std::string& line) { lines_.push_back(line); };
  }

  Lines ask(const Lines& requests) {
    for (const std::string& request : requests) service_.receive(request);
    while (service_.work()) continue;
    return std::exchange(lines_, {});
  }

  void load_data() {
    service_.load("weights", weights_file());
    service_.load("book", book_file());
  }

  const std::string late_ = "pos=55466554422442623";
  const std::string late_scores_ = "scores=-4,0,-4,-4,0,-7,-12";
  Lines lines_;
  Service service_{SolverOptions{}, collector()};
};

TEST(SelfCheck, PassesWithAndWithoutTheWeights) {
  EXPECT_TRUE(gives_known_answer(std::nullopt));
  EXPECT_TRUE(gives_known_answer(*Weights::parse(weights_file())));
}

TEST_F(ServiceTest, AnswersEachTaskInOrder) {
  load_data();
  EXPECT_EQ(ask({"1 move", "2 solve pos=4455", "3 solve pos=4455 weak=1", "4 hint pos=121212",
                 "5 solve pos=1212121"}),
            (Lines{"1 done column=4", "2 done score=18", "3 done score=1",
                   "4 done column=1 score=18 reason=wins-now", "5 done score=-18"}));
}

TEST_F(ServiceTest, ReportsEachColumnAsItIsFound) {
  const Lines replies = ask({"1 analyze " + late_});
  ASSERT_EQ(replies.size(), 8U);
  for (int index = 0; index < column_count; ++index) {
    EXPECT_EQ(std::ranges::count(parse_reply(replies[index])->scores, std::optional<Score>()), 6 - index);
  }
  EXPECT_EQ(replies.back(), "1 done " + late_scores_);
}

TEST_F(ServiceTest, ReviewsEveryMoveOnce) {
  load_data();
  const Lines replies = ask({"1 review pos=1212121"});
  ASSERT_EQ(replies.size(), 8U);
  for (int index = 0; index < 7; ++index) EXPECT_EQ(parse_reply(replies[index])->judgement->index, 6 - index);
  EXPECT_EQ(replies[6], "1 part judgement=1,mistake,-2,1,4");
  EXPECT_EQ(replies[7], "1 done");
  EXPECT_EQ(ask({"2 review"}), Lines{"2 done"});
}

TEST_F(ServiceTest, JudgesAnAttemptAndGivesTheReply) {
  load_data();
  EXPECT_EQ(ask({"1 attempt pos=1212121"}), Lines{"1 done judgement=7,best,18,18,1"});
  EXPECT_EQ(ask({"2 attempt pos=1212127"}), Lines{"2 done column=2 judgement=7,mistake,-18,18,1"});
}

TEST_F(ServiceTest, ExplainsOnRequest) {
  load_data();
  EXPECT_EQ(ask({"1 review pos=4141474 given=5 explain=1"}),
            (Lines{"1 part judgement=7,best,18,18,4 best=4",
                   "1 part judgement=6,slower,-18,-11,4 best=4 explanation=6,missed-block,allowed,4141474,d4",
                   "1 done ending=6,missed-block,allowed,4141474,d4 key=-,6"}));
  EXPECT_EQ(ask({"2 hint pos=443 explain=1"}),
            Lines{"2 done column=5 score=2 reason=quickest-win "
                  "explanation=4,double-threat,allowed,4437526,b1,f1 where=c1,d1"});
  EXPECT_EQ(
      ask({"3 attempt pos=1212127 explain=1"}),
      Lines{
          "3 done column=2 judgement=7,mistake,-18,18,1 best=1 explanation=7,missed-win,missed,1212121,a4"});
  EXPECT_EQ(ask({"4 line pos=4434"}), Lines{"4 done line=4434526"});
  EXPECT_TRUE(ask({"5 review pos=44 given=3"}).at(0).starts_with("5 error given is"));
}

TEST_F(ServiceTest, ExplainsTheSameInTheSmallestSlices) {
  load_data();
  const Lines requests = {"1 review pos=455344353733434455566 explain=1", "2 hint pos=45534435343 explain=1",
                          "3 line pos=455344353"};
  for (const std::string& request : requests) service_.receive(request);
  int slices = 0;
  while (service_.work({.nodes = 100})) ++slices;
  const Lines sliced = std::exchange(lines_, {});
  EXPECT_GT(slices, 10);
  EXPECT_EQ(ask(requests), sliced);
}

TEST_F(ServiceTest, RefusesWhatHasNoAnswer) {
  EXPECT_EQ(ask({"1 move pos=1212121", "2 attempt", "3 hint pos=448"}),
            (Lines{"1 error the game ended at move 7", "2 error there is no move to judge",
                   "3 error move 3: there is no column 8"}));
  EXPECT_TRUE(ask({"hello"}).at(0).starts_with("0 error "));
}

TEST_F(ServiceTest, StopsASearchOrAQueuedRequestOnce) {
  service_.receive("1 move pos=44 level=hard");
  service_.receive("2 solve " + late_);
  service_.receive("3 solve " + late_);
  EXPECT_TRUE(service_.work());
  EXPECT_EQ(ask({"2 stop", "1 stop", "1 stop", "9 stop"}),
            (Lines{"2 stopped", "1 stopped", "3 done score=0"}));
}

TEST_F(ServiceTest, WaitsForDataWithoutHoldingUpOthers) {
  EXPECT_EQ(ask({"1 solve pos=4", "2 move pos=12121 level=medium", "3 move pos=12121 level=hard",
                 "4 solve " + late_}),
            (Lines{"1 waiting", "2 done column=1", "3 done column=1", "4 done score=0"}));
  service_.load("book", book_file());
  EXPECT_EQ(ask({}), Lines{});
  service_.load("weights", weights_file());
  EXPECT_EQ(ask({}), Lines{"1 done score=-1"});
}

TEST_F(ServiceTest, ARatedMoveNeedsNoData) {
  const Lines replies = ask({"1 move level=900 pos=44"});
  ASSERT_EQ(replies.size(), 1U);
  EXPECT_TRUE(replies[0].starts_with("1 done column="));
}

TEST_F(ServiceTest, ARatedMoveKnowsWhichDiscFellLast) {
  Solver solver({.table_mb = 1});
  for (int seed = 0; seed < 50; ++seed) {
    const int column = computer_move(solver, game("1616157"), Strength::rated(200), seed);
    EXPECT_EQ(ask({"1 move level=200 pos=1616157 seed=" + std::to_string(seed)}),
              Lines{"1 done column=" + column_text(column)});
  }
}

TEST_F(ServiceTest, AFailedDownloadEndsOnlyWhatNeedsItAndCanBeMended) {
  service_.receive("1 hint");
  service_.load("book", std::nullopt);
  EXPECT_EQ(ask({"2 move", "3 solve " + late_}),
            (Lines{"1 waiting", "1 error the opening book could not be downloaded", "2 waiting",
                   "3 done score=0"}));
  load_data();
  EXPECT_EQ(ask({}), Lines{"2 done column=4"});
}

TEST_F(ServiceTest, GivesCodesToThoseWhoAsk) {
  service_.receive("1 hint codes=1");
  service_.receive("2 hint");
  service_.load("book", std::nullopt);
  EXPECT_EQ(ask({"3 solve pos=8 codes=1"}), (Lines{"1 waiting", "2 waiting", "1 error cause=book-missing",
                                                   "2 error the opening book could not be downloaded",
                                                   "3 error cause=no-such-column move=1 column=8"}));
}

TEST_F(ServiceTest, DamagedDataGivesAnErrorAndNoScore) {
  for (const auto& [name, bytes] : {std::pair("book", book_file()), {"weights", weights_file()}}) {
    load_data();
    service_.receive("1 solve pos=4");
    service_.load(name, bytes.first(bytes.size() / 2));
    EXPECT_TRUE(ask({}).at(0).starts_with("1 error ")) << name;
  }
}

TEST_F(ServiceTest, RefusesRequestsPastItsLimit) {
  for (std::size_t count = 0; count < Service::request_limit; ++count) service_.receive("1 move level=easy");
  service_.receive("2 move level=easy");
  EXPECT_EQ(lines_, Lines{"2 error too many requests are unanswered"});
}

TEST_F(ServiceTest, AHintNeverChangesMediumsMove) {
  Random random(1);
  for (int round = 0; round < 10; ++round) {
    const std::string position = "pos=" + to_text(easy_opening(random, 16));
    const Lines before = ask({"1 move level=medium " + position});
    ask({"2 hint " + position});
    EXPECT_EQ(ask({"1 move level=medium " + position}), before);
  }
}

#ifndef __EMSCRIPTEN__

TEST_F(ServiceTest, OnAThreadItStopsASearchThatWouldNotEndSoon) {
  ThreadedService threaded(Service(Solver({.threads = 2}), collector()));
  threaded.receive("1 solve " + late_);
  threaded.receive("2 solve");
  threaded.wait_until_at_most(1);
  threaded.receive("2 stop");
  threaded.receive("3 analyze " + late_);
  threaded.wait_until_at_most(0);
  ASSERT_EQ(lines_.size(), 10U);
  EXPECT_EQ(lines_[1], "2 stopped");
  EXPECT_EQ(lines_.back(), "3 done " + late_scores_);
}

TEST_F(ServiceTest, OnAThreadItTakesDataAndClosesInMidSearch) {
  ThreadedService threaded(Service(SolverOptions{}, collector()));
  threaded.receive("1 solve pos=4");
  threaded.load("book", book_file());
  threaded.load("weights", weights_file());
  threaded.wait_until_at_most(0);
  EXPECT_EQ(lines_, (Lines{"1 waiting", "1 done score=-1"}));
  threaded.receive("2 move pos=44 level=hard");
}

#endif

}  // namespace
}  // namespace connect4
