#include <gtest/gtest.h>

#include "web/rig.h"

namespace connect4 {
namespace {

Rig thinking() {
  Rig rig(against("hard"), {.page = false});
  rig.drop("4");
  return rig;
}

// Returns the id of the request that it leads to.
int ask(Rig& rig, int token, const std::string& position) {
  rig.send(event::Query{token, position});
  return rig.log.requests.back().id;
}

TEST(EngineLink, AnInterruptedSearchIsStoppedAndItsAnswerIgnored) {
  for (const Event& interruption :
       {Event(Action(Restart{})), Event(Action(Undo{})), Event(Action(OpenDialog{MenuDialog::name})),
        Event(event::SetAttribute{"opponent", "perfect"})}) {
    Rig rig = thinking();
    const int id = rig.request().id;
    rig.log = {};
    rig.send(interruption);
    EXPECT_EQ(rig.log.requests.at(0), (Request{.id = id, .task = Task::stop}));
    const std::string before = rig.shown();
    rig.send(Reply{.id = id, .column = 0});
    rig.wait(5000);
    EXPECT_EQ(rig.shown(), before);
  }
}

TEST(EngineLink, AnAnswerWaitingOutItsThinkingTimeIsDroppedByUndo) {
  Rig rig = thinking();
  rig.answer({.column = 0});
  rig.act(Undo{});
  rig.drop("5");
  rig.wait(5000);
  EXPECT_EQ(rig.shown(), "5");
}

TEST(EngineLink, ALostWorkerIsAskedAgainUntilItIsClearlyBroken) {
  Rig rig = thinking();
  rig.send(event::EngineLost{});
  EXPECT_EQ(rig.request().record, moves("4"));
  rig.send(event::EngineLost{});
  rig.send(event::EngineLost{});
  EXPECT_TRUE(rig.state.engine.failure());
  rig.act(RetryEngine{});
  rig.play_both("3");
  EXPECT_EQ(rig.shown(), "43");
}

TEST(EngineLink, AnIllegalAnswerIsNeverPlayed) {
  Rig rig("pos=444444&opponent=hard");
  rig.drop("1");
  for (int attempt = 0; attempt < 3; ++attempt) rig.answer({.column = 3});
  rig.wait(1000);
  EXPECT_EQ(rig.shown(), "4444441");
  EXPECT_TRUE(rig.state.engine.failure());
}

TEST(EngineLink, QueriesQueueBesideTheGameAndFailWithACause) {
  Rig rig = thinking();
  const int first = ask(rig, 1, "44");
  EXPECT_EQ(ask(rig, 2, "55"), first);
  rig.send(Reply{.id = first, .scores = {Score(3)}});
  EXPECT_TRUE(rig.state.engine.for_screen());
  rig.send(event::EngineFailed{"no worker"});
  const std::vector<Answer>& answers = rig.log.answers;
  ASSERT_EQ(answers.size(), 2);
  EXPECT_EQ(answers[0].scores[0], Score(3));
  EXPECT_EQ(to_words(answers[1].failure.value(), english()), "no worker");
}

TEST(EngineLink, OnlyWhatNeedsTheBookFailsWithIt) {
  Rig rig = thinking();
  const int early = ask(rig, 1, "44");
  rig.send(Reply{.id = early, .status = Status::waiting});
  EXPECT_TRUE(rig.log.load_engine_data);
  const int late = ask(rig, 2, "2252576253462244111563");
  ASSERT_NE(late, early);
  rig.send(Reply{.id = early, .status = Status::error, .refusal = Refusal{Cause::no_moves}});
  rig.send(Reply{.id = late, .scores = {Score(3)}});
  rig.play_both("3");
  EXPECT_EQ(rig.shown(), "43");
  EXPECT_TRUE(rig.log.answers.at(0).failure);
  EXPECT_FALSE(rig.log.answers.at(1).failure);
}

}  // namespace
}  // namespace connect4
