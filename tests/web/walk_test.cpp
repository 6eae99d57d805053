// A seeded random walk. CONNECT4_WALK_EVENTS=1000000 makes it the long one.
#include <connect4/app/engine_link.h>
#include <connect4/paint/canvas.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <numeric>

#include "web/rig.h"

namespace connect4 {
namespace {

int games_in(const Tally& tally) {
  int total = 0;
  for (const Tally::Row& row : tally.rows) total = std::accumulate(row.begin(), row.end(), total);
  return total;
}

class Walker {
 public:
  explicit Walker(std::uint64_t seed) : random_(seed), rig_(board_against(Opponent::medium)) {}

  void step() {
    const State before = rig_.state;
    rig_.log.clear();
    const int roll = random_.below(100);
    if (roll < 55) {
      press_something();
    } else if (roll < 70) {
      rig_.wait(random_.below(900));
    } else if (roll < 96) {
      reply();
    } else {
      disturb();
    }
    for (const Request& request : rig_.effects<Request>()) {
      if (request.task != Task::stop) asked_[request.id % asked_.size()] = request;
    }
    check_turns(before);
    check_tally(before);
    check_waiting();
  }

  int games_counted = 0;

 private:
  template <typename Value>
  Value any(int count) {
    return static_cast<Value>(random_.below(count));
  }

  // Only what the screen offers, as for a real player.
  void press_something() {
    const Scene scene = compose(rig_.state, {}, {}, canvas_);
    ASSERT_NE(scene.find(scene.home), nullptr) << scene.layer;
    const bool columns_only = random_.chance(80) && rig_.state.accepts_moves();
    std::vector<Action> actions;
    for (const Node& node : scene.nodes) {
      if (node.focusable() && node.action && (!columns_only || node.look == Look::column))
        actions.push_back(*node.action);
    }
    ASSERT_FALSE(actions.empty()) << scene.layer;
    const Action action = actions[random_.below(static_cast<int>(actions.size()))];
    tally_reset_ = action.verb == Verb::reset_tally;
    rig_.act(action);
  }

  // Mostly to the request in flight, and otherwise late, repeated, failed or nonsense.
  void reply() {
    const std::optional<Errand>& errand =
        random_.chance(80) ? rig_.state.engine.for_screen : rig_.state.engine.for_query;
    const Request request =
        errand && random_.chance(90) ? errand->request : asked_[random_.below(asked_.size())];
    const int length = request.record.size();
    Reply reply{.id = request.id,
                .column = random_.below(7),
                .score = Score(random_.below(5) - 2),
                .reason = any<Reason>(8)};
    for (auto& score : reply.scores)
      score = random_.chance(97) ? std::optional(Score(random_.below(5) - 2)) : std::nullopt;
    reply.judgement = Judgement{length - 1, any<Verdict>(3), Score(1), Score(2),
                                column_of(request.record.position().playable() | cell_at(6, 5))};
    if (request.task == Task::review) {
      for (reply.status = Status::part; reply.judgement->index > 0 && random_.chance(97);
           --reply.judgement->index)
        rig_.send(reply);
    }
    reply.status = random_.chance(85) ? Status::done : any<Status>(5);
    rig_.send(reply);
  }

  void disturb() {
    Attributes attributes = rig_.state.attributes;
    switch (random_.below(12)) {
      case 0: return rig_.send(event::EngineLost{});
      case 1: return rig_.send(event::EngineFailed{"no"});
      case 2: return rig_.send(Query{"token", moves("44")});
      case 3:
        return rig_.send(Surroundings{.reduced_motion = random_.chance(30), .visible = random_.chance(80)});
      case 4: return rig_.act(random_.chance(50) ? Verb::undo : Verb::rematch);
      case 5: attributes.opponent = any<Opponent>(6); break;
      case 6: attributes.side = any<Side>(2); break;
      case 7: attributes.mode = random_.chance(70) ? Mode::play : any<Mode>(3); break;
      case 8: attributes.position = moves(std::array{"", "", "445", "1212121"}[random_.below(4)]); break;
      case 9: attributes.welcome = random_.chance(30); break;
      default: return reload();
    }
    rig_.send(attributes);
  }

  void reload() {
    const State& state = rig_.state;
    const bool played =
        state.match && state.match->game.in_progress() && state.match->turn.cause == Change::moved;
    Rig later(state.attributes, rig_.disk, {.returning = true}, random_.next());
    EXPECT_EQ(later.state.tally, state.tally);
    EXPECT_EQ(later.state.progress, state.progress);
    EXPECT_FALSE(later.state.notice);
    if (played) {
      const SavedGame* saved = find_game(later.state.storage.games, state.storage.slot);
      ASSERT_NE(saved, nullptr);
      EXPECT_EQ(saved->game, rig_.game());
      EXPECT_TRUE(!later.state.storage.slot.same_place(saved->slot) ||
                  later.game().timeline == saved->game.timeline);
    }
    rig_ = later;
  }

  void check_turns(const State& before) const {
    EXPECT_EQ(*parse_position(rig_.shown()), rig_.state.shown_record());
    EXPECT_EQ(rig_.state.motion.record, rig_.state.shown_record());
    EXPECT_TRUE(rig_.state.match ||
                (rig_.state.screen != Screen::play && rig_.state.screen != Screen::review));
    if (rig_.state.screen != Screen::play || before.screen != Screen::play) return;
    for (const effect::Moved& moved : rig_.effects<effect::Moved>()) {
      EXPECT_TRUE(rig_.game().record().starts_with(moved.record));
      EXPECT_EQ(moved.by_computer, rig_.game().is_computer(side_to_move(moved.record.size() - 1)));
    }
  }

  void check_tally(const State& before) {
    if (std::exchange(tally_reset_, false)) return;
    const bool first_ending =
        !rig_.effects<effect::GameOver>().empty() && !(before.match && before.match->game.counted);
    EXPECT_EQ(games_in(rig_.state.tally), games_in(before.tally) + (first_ending ? 1 : 0));
    games_counted += first_ending ? 1 : 0;
  }

  void check_waiting() const {
    const State& state = rig_.state;
    EXPECT_EQ(state.engine.queries.empty(), !state.engine.for_query);
    EXPECT_EQ(wanted_request(state).has_value(), state.engine.for_screen || state.engine.failure);
    const bool owes_move = (state.screen == Screen::play && rig_.game().computer_to_move()) ||
                           (state.screen == Screen::puzzle && state.puzzle.phase == PuzzlePhase::judging);
    if (!owes_move || !state.unobstructed() || state.engine.for_screen) return;
    Rig left_alone = rig_;
    left_alone.disk = std::make_shared<std::string>(*rig_.disk);
    left_alone.wait(500);
    EXPECT_TRUE(left_alone.shown() != rig_.shown() || left_alone.state.puzzle.phase != state.puzzle.phase);
  }

  Random random_;
  Rig rig_;
  Canvas canvas_;
  std::array<Request, 8> asked_{};
  bool tally_reset_ = false;
};

TEST(Walk, KeepsTheInvariants) {
  constexpr int events_a_seed = 2'000;
  const char* wanted = std::getenv("CONNECT4_WALK_EVENTS");
  const int seeds = (wanted != nullptr ? std::stoi(wanted) : 20'000) / events_a_seed;
  int games = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    Walker walker(seed);
    for (int event = 0; event < events_a_seed; ++event) {
      walker.step();
      ASSERT_FALSE(HasFailure()) << "seed " << seed << ", event " << event;
    }
    games += walker.games_counted;
  }
  EXPECT_GT(games, seeds);
}

}  // namespace
}  // namespace connect4
