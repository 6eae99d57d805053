#include <gtest/gtest.h>

#include "web/rig.h"

namespace connect4 {
namespace {

Rig thinking() {
  Rig rig(board_against(Opponent::hard));
  rig.drop("4");
  return rig;
}

TEST(EngineLink, AnInterruptedSearchIsStoppedAndItsAnswerIgnored) {
  for (const Event& interruption :
       {Event(Action(Verb::rematch)), Event(Action(Verb::undo)),
        Event(Action(Verb::open_dialog, Dialog::menu)), Event(board_against(Opponent::perfect))}) {
    Rig rig = thinking();
    const int id = rig.state.engine.for_screen.value().request.id;
    rig.log.clear();
    rig.send(interruption);
    EXPECT_EQ(rig.effects<Request>().at(0), (Request{.id = id, .task = Task::stop}));
    const std::string before = rig.shown();
    rig.send(Reply{.id = id, .column = 0});
    rig.wait(5000);
    EXPECT_EQ(rig.shown(), before);
  }
}

TEST(EngineLink, AnAnswerWaitingOutItsThinkingTimeIsDroppedByUndo) {
  Rig rig = thinking();
  rig.answer({.column = 0});
  rig.act(Verb::undo);
  rig.drop("5");
  rig.wait(5000);
  EXPECT_EQ(rig.shown(), "5");
}

TEST(EngineLink, ALostWorkerIsAskedAgainUntilItIsClearlyBroken) {
  Rig rig = thinking();
  rig.send(event::EngineLost{});
  EXPECT_EQ(rig.state.engine.for_screen.value().request.record, moves("4"));
  rig.send(event::EngineLost{});
  rig.send(event::EngineLost{});
  EXPECT_TRUE(rig.state.engine.failure);
  rig.act(Verb::retry_engine);
  rig.play_both("3");
  EXPECT_EQ(rig.shown(), "43");
}

TEST(EngineLink, AnIllegalAnswerIsNeverPlayed) {
  Rig rig(board_against(Opponent::hard, "444444"));
  rig.drop("1");
  for (int attempt = 0; attempt < 3; ++attempt) rig.answer({.column = 3});
  rig.wait(1000);
  EXPECT_EQ(rig.shown(), "4444441");
  EXPECT_TRUE(rig.state.engine.failure);
}

TEST(EngineLink, QueriesQueueBesideTheGameAndFailWithACause) {
  Rig rig = thinking();
  rig.send(Query{"a", moves("44")});
  rig.send(Query{"b", moves("55")});
  rig.send(Reply{.id = rig.state.engine.for_query.value().request.id, .scores = {Score(3)}});
  EXPECT_TRUE(rig.state.engine.for_screen);
  rig.send(event::EngineFailed{"no book"});
  const auto answers = rig.effects<effect::Answer>();
  ASSERT_EQ(answers.size(), 2);
  EXPECT_EQ(answers[0].scores[0], Score(3));
  EXPECT_EQ(answers[1].token + answers[1].cause, "bno book");
}

}  // namespace
}  // namespace connect4
