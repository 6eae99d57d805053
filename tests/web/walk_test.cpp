// A seeded random walk of several tabs over one store. CONNECT4_WALK_EVENTS=1000000 makes it the long one.
#include <connect4/paint/canvas.h>
#include <connect4/protocol/lines.h>
#include <connect4/service/job.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <numeric>
#include <set>

#include "web/real_engine.h"

namespace connect4 {
namespace {

constexpr int tab_count = 3;
constexpr std::array queries = {"",
                                "",
                                "opponent=human&welcome=off",
                                "opponent=basic",
                                "pos=445",
                                "pos=121212&opponent=human",
                                "pos=1212121&opponent=hard&side=second",
                                "pos=4453&mode=analysis",
                                "pos=4453&mode=analysis&lines=435,44531&comments=43:Slow",
                                "pos=1212121&mode=review",
                                "pos=64544526565422145564661211112277&mode=review",
                                "mode=puzzle",
                                "mode=puzzle&topic=mistakes",
                                "mode=lesson&lesson=blocking&listed=2",
                                "mode=games",
                                "mode=opponents"};

int games_in(const Tally& tally) {
  int total = 0;
  for (const TallyRow& row : tally.rows())
    total = std::accumulate(row.counts.begin(), row.counts.end(), total);
  return total;
}

class Walker {
 public:
  explicit Walker(std::uint64_t seed) : random_(seed) {
    while (tabs_.size() < tab_count) tabs_.push_back(open_tab());
  }

  void step() {
    if (random_.chance(15)) active_ = random_.below(tab_count);
    Rig& tab = tabs_[active_];
    tab.log = {};
    const int roll = random_.below(100);
    if (roll < 50) {
      press_something(tab);
    } else if (roll < 62) {
      tab.wait(random_.below(900));
    } else if (roll < 80) {
      reply(tab);
    } else if (roll < 90) {
      tab.hear();
    } else {
      disturb(tab);
    }
    note_what_happened(tab);
    check_turns(tab);
    check_waiting(tab);
  }

  // Once every write is through, nothing is lost, and every tab and the store agree. Returns the tally.
  int check_store() {
    for (Rig& tab : tabs_) finish_writing(tab);
    // A tab may answer what it hears, as with the computer's move.
    for (int round = 0; round < 3; ++round) {
      for (Rig& tab : tabs_) {
        tab.log = {};
        tab.hear();
        note_what_happened(tab);
      }
    }
    const Library stored = profile_->library();
    for (const auto& [id, line] : played_) {
      const Game* game = stored.find<Game>(game_prefix, id);
      EXPECT_TRUE(deleted_.contains(id) || (game != nullptr && game->moves.contains(moves(line)))) << line;
    }
    const std::vector<const Game*> games = stored.games(0, stored.game_count());
    const auto counted =
        std::ranges::count_if(games, [](const Game* game) { return game->ending && game->counts; });
    EXPECT_EQ(games_in(stored.tally()), counted);
    for (const Rig& tab : tabs_) {
      EXPECT_EQ(tab.library().facts().size(), stored.facts().size());
      for (const auto& [key, fact] : tab.library().facts()) {
        const Fact* kept = stored.find(key);
        EXPECT_TRUE(kept != nullptr && *kept == fact) << to_text(fact) << "\n"
                                                      << (kept != nullptr ? to_text(*kept) : key);
      }
      EXPECT_EQ(games_in(tab.library().tally()), counted);
      EXPECT_EQ(tab.library().progress().player(), stored.progress().player());
    }
    return static_cast<int>(counted);
  }

 private:
  template <typename Value>
  Value any(int count) {
    return static_cast<Value>(random_.below(count));
  }
  const auto& one_of(const auto& list) { return list[random_.below(static_cast<int>(list.size()))]; }

  Rig open_tab() {
    return Rig(one_of(queries), {.profile = profile_, .page = random_.chance(75), .entropy = {}});
  }

  // As a tab does when it closes.
  static void finish_writing(Rig& tab) {
    tab.visit.writes = Writes::at_once;
    tab.flush();
  }

  // Only what the screen offers, as for a real player.
  void press_something(Rig& tab) {
    const Scene scene = scene_of(tab.state, {}, canvas_);
    ASSERT_NE(scene.find(scene.home), nullptr) << tab.mode();
    const bool columns_only = random_.chance(80) && tab.state.screen().accepts_moves(tab.state.app);
    std::vector<Action> actions;
    for (const Node& node : scene.nodes) {
      if (node.focusable() && node.action && !node.disabled && (!columns_only || node.look == Look::column))
        actions.push_back(node.action);
    }
    if (actions.empty()) return;
    const Action action = one_of(actions);
    if (const auto* doomed = action.as<DeleteGame>()) deleted_.insert(doomed->id);
    if (action.is<DeleteMoves>()) deleted_.insert(tab.screen<AnalysisScreen>().game().id);
    tab.act(action);
  }

  // Mostly to the request in flight, and otherwise late, repeated, failed or nonsense.
  void reply(Rig& tab) {
    // The coach has little to show without real explanations.
    if (tab.state.engine.for_screen() && tab.request().explain && random_.chance(30)) return think(tab);
    const bool to_screen = tab.state.engine.for_screen() && random_.chance(90);
    const Request request = to_screen ? tab.request() : one_of(asked_);
    Reply reply{.id = request.id,
                .column = random_.below(7),
                .score = Score(random_.below(5) - 2),
                .reason = any<Reason>(8)};
    for (auto& score : reply.scores)
      score = random_.chance(97) ? std::optional(Score(random_.below(5) - 2)) : std::nullopt;
    reply.judgement = Judgement{request.record.size() - 1, any<Verdict>(3), Score(1), Score(2),
                                column_of(request.record.position().playable() | cell_at(6, 5))};
    if (request.task == Task::review) {
      for (reply.status = Status::part; reply.judgement->index > 0 && random_.chance(97);
           --reply.judgement->index)
        tab.send(reply);
    }
    reply.status = random_.chance(85) ? Status::done : any<Status>(5);
    tab.send(reply);
  }

  void disturb(Rig& tab) {
    switch (random_.below(14)) {
      case 0: return tab.send(random_.chance(50) ? Event(event::EngineLost{}) : event::EngineFailed{"no"});
      case 1: return tab.send(event::Query{1, "44"});
      case 2:
        return tab.send(Surroundings{.reduced_motion = random_.chance(30), .visible = random_.chance(80)});
      case 3: return tab.act(random_.chance(50) ? Action(Undo{}) : Restart{});
      case 4: return change_attribute(tab);
      case 5: tab.visit.writes = any<Writes>(3); return;
      case 6: return tab.flush();
      case 7:
      case 8: tab.back(); return;
      case 9: tab.forward(); return;
      case 10: {
        finish_writing(tab);
        tab = random_.chance(50) ? open_tab() : tab.open_tab(tabs_[random_.below(tab_count)].share());
        return;
      }
      default: return reload(tab);
    }
  }

  void change_attribute(Rig& tab) {
    constexpr std::array<std::pair<const char*, const char*>, 10> changes = {{{"opponent", "human"},
                                                                              {"opponent", "easy"},
                                                                              {"opponent", "900"},
                                                                              {"side", "second"},
                                                                              {"mode", "analysis"},
                                                                              {"mode", "play"},
                                                                              {"position", ""},
                                                                              {"position", "445"},
                                                                              {"position", "1212121"},
                                                                              {"welcome", "on"}}};
    const auto& [name, value] = one_of(changes);
    if (!tab.visit.page) tab.set(name, value);
  }

  static void reload(Rig& tab) {
    finish_writing(tab);
    tab.hear();
    const Place before = tab.state.screen().place(tab.state.app);
    const std::string dialog(tab.state.dialog_name());
    const bool is_deleted =
        before.game && tab.library().find<Deletion>(game_prefix, before.game->id) != nullptr;
    tab.reload();
    if (!tab.visit.page || is_deleted) return;
    EXPECT_EQ(tab.mode(), before.mode);
    EXPECT_EQ(tab.state.dialog_name(), dialog);
    // The computer moves at once where nobody is watching.
    const Record after = tab.state.screen().place(tab.state.app).setup.position;
    EXPECT_TRUE(after.starts_with(before.setup.position) || before.mode == welcome_mode);
  }

  void note_what_happened(const Rig& tab) {
    for (const Request& request : tab.log.requests) {
      if (request.task == Task::stop) continue;
      EXPECT_FALSE(objection_to(request)) << to_line(request);
      asked_[request.id % asked_.size()] = request;
    }
    const Place place = tab.state.screen().place(tab.state.app);
    if (place.mode != play_mode && place.mode != AnalysisScreen::mode) return;
    for (const Moved& moved : tab.log.moves) {
      if (place.game->moves.contains(moved.record)) played_.emplace(place.game->id, to_text(moved.record));
    }
  }

  static void check_turns(const Rig& tab) {
    EXPECT_EQ(tab.state.app.motion.record, tab.state.screen().board());
    if (tab.mode() != play_mode) return;
    for (const Moved& moved : tab.log.moves) {
      EXPECT_TRUE(tab.game().moves.contains(moved.record));
      EXPECT_EQ(moved.by_computer, tab.game().is_computer(side_to_move(moved.record.size() - 1)));
    }
  }

  // Nobody waits for a request that was never sent, or for a move that never comes.
  static void check_waiting(const Rig& tab) {
    const State& state = tab.state;
    if (state.any_dialog) return;
    const bool wants = state.screen().wanted_request(state.app).has_value();
    EXPECT_EQ(wants, state.engine.for_screen() || state.engine.failure());
    if (wants || tab.mode() != play_mode || !tab.game().computer_to_move() || !state.app.surroundings.visible)
      return;
    Rig left_alone = tab.fork();
    left_alone.wait(500);
    EXPECT_NE(left_alone.shown(), tab.shown());
  }

  Random random_;
  std::shared_ptr<Profile> profile_ = std::make_shared<Profile>();
  std::vector<Rig> tabs_;
  int active_ = 0;
  Canvas canvas_;
  std::array<Request, 8> asked_{};
  // The id of a game, and its moves up to one that was made in it.
  std::set<std::pair<std::string, std::string>> played_;
  std::set<std::string> deleted_;
};

TEST(Walk, LosesNoMoveAndCountsEachGameOnce) {
  constexpr int events_a_seed = 2'000;
  const char* wanted = std::getenv("CONNECT4_WALK_EVENTS");
  const int seeds = (wanted != nullptr ? std::stoi(wanted) : 20'000) / events_a_seed;
  int games = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    Walker walker(seed);
    for (int event = 1; event <= events_a_seed; ++event) {
      walker.step();
      if (event % 500 == 0) games += walker.check_store();
      ASSERT_FALSE(HasFailure()) << "seed " << seed << ", event " << event;
    }
  }
  EXPECT_GT(games, seeds);
}

}  // namespace
}  // namespace connect4
