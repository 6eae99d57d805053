#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "web/real_engine.h"

namespace connect4 {
namespace {

constexpr Date day_ms = 86'400'000;

const PuzzleScreen& screen_of(const Rig& rig) { return rig.screen<PuzzleScreen>(); }
PuzzlePhase phase_of(const Rig& rig) { return screen_of(rig).phase(rig.state.app); }
const Puzzle& puzzle_of(const Rig& rig) { return puzzles()[screen_of(rig).index().value()]; }
PuzzleMark mark_in(const Rig& rig, const Record& puzzle) {
  return puzzle_mark(rig.library().attempts(), puzzle);
}

Rig open_puzzle(std::string_view position) {
  Rig rig(std::string("mode=puzzle&pos=").append(position));
  think(rig);
  return rig;
}

void solve(Rig& rig) {
  while (phase_of(rig) == PuzzlePhase::solving) try_columns(rig, best_column(rig));
  EXPECT_EQ(phase_of(rig), PuzzlePhase::solved);
}

TEST(Puzzle, AWrongMoveIsAnsweredAndTakenBack) {
  Rig rig = open_puzzle("4455");
  try_columns(rig, "4");
  EXPECT_EQ(phase_of(rig), PuzzlePhase::refuted);
  EXPECT_EQ(rig.shown().size(), 6U);
  EXPECT_FALSE(rig.state.screen().accepts_moves(rig.state.app));
  press(rig, "Try again");
  EXPECT_EQ(rig.shown(), "4455");
}

TEST(Puzzle, AnyWinCanBeOneAndNothingElse) {
  Rig rig = open_puzzle("4455");
  EXPECT_EQ(caption_of(rig), "Red to win in 2|");
  solve(rig);
  EXPECT_EQ(rig.library().attempts().at(0)->rating, 0);
  EXPECT_EQ(phase_of(open_puzzle("4")), PuzzlePhase::not_a_win);
}

TEST(Puzzle, AMoveThatLosesIsWrongWhateverTheEngineCallsIt) {
  Rig rig = open_puzzle("121212");
  rig.drop("7");
  rig.answer({.column = 1, .judgement = Judgement{.index = 6, .verdict = Verdict::best}});
  rig.wait(minimum_thinking_ms);
  ASSERT_EQ(rig.shown(), "12121272");
  EXPECT_EQ(phase_of(rig), PuzzlePhase::refuted);
  rig.act(AskHint{});
  EXPECT_FALSE(rig.state.engine.for_screen());
  press(rig, "Try again");
  EXPECT_EQ(rig.shown(), "121212");
}

TEST(Puzzle, ADefenceShowsHowAWrongMoveLosesAndEndsWithTheRightOne) {
  Rig rig = open_puzzle("433335415");
  EXPECT_EQ(caption_of(rig), "Black to defend|Only one move holds. Every other loses.");
  try_columns(rig, "7");
  EXPECT_EQ(caption_of(rig), "Not that one|Column 7 lets Red make two threats at once, in columns 4 and 6.");
  press(rig, "Try again");
  try_columns(rig, "4");
  EXPECT_EQ(caption_of(rig), "Solved, with help.|Theme: Double threat.");
}

TEST(Puzzle, OutlivesAReloadAndCountsOnce) {
  const Record start = puzzles()[0].record;
  Rig rig = open_puzzle(to_text(start));
  try_columns(rig, best_column(rig));
  const std::string shown = rig.shown();
  rig.reload();
  think(rig);
  EXPECT_EQ(rig.shown(), shown);
  EXPECT_EQ(screen_of(rig).moves_left(), 1);
  solve(rig);
  rig.reload();
  think(rig);
  EXPECT_EQ(rig.library().attempt_count(), 1U);
  EXPECT_EQ(mark_in(rig.open_tab(), start), PuzzleMark::clean);
}

TEST(Puzzle, AHintAWrongTryOrTheAnalysisMarksTheSolveEvenOnALaterVisit) {
  const Record start = puzzles()[0].record;
  for (const std::string_view help : {"Hint", "Column 7", "Analysis"}) {
    Rig rig = open_puzzle(to_text(start));
    press(rig, help);
    EXPECT_EQ(mark_in(rig, start), PuzzleMark::unsolved) << help;
    Rig later = rig.open_tab("mode=puzzle&pos=" + to_text(start));
    solve(later);
    EXPECT_EQ(mark_in(later, start), PuzzleMark::helped) << help;
    EXPECT_EQ(screen_of(later).standing().streak, 0) << help;
  }
}

TEST(Puzzle, ANewcomersFirstIsEasyAndTheRestFollowTheRating) {
  Rig rig;
  press(rig, "Puzzles");
  EXPECT_EQ(puzzle_of(rig).theme, MoveTheme::missed_win);
  std::set<int> seen;
  for (int count = 1; count <= 5; ++count) {
    const int before = screen_of(rig).standing().rating;
    EXPECT_NEAR(puzzle_of(rig).rating, before, 200);
    EXPECT_TRUE(seen.insert(*screen_of(rig).index()).second);
    solve(rig);
    EXPECT_GT(screen_of(rig).standing().rating, before);
    EXPECT_EQ(screen_of(rig).standing().streak, count);
    press(rig, "Next puzzle");
  }
  const int best = screen_of(rig).standing().rating;
  press(rig, "Hint");
  EXPECT_LT(screen_of(rig).standing().rating, best);
  EXPECT_EQ(screen_of(rig).standing().streak, 0);
}

TEST(Puzzle, ATopicListsBoardsAndIsKeptFromOneToTheNext) {
  Rig rig("mode=puzzle");
  press(rig, "All puzzles");
  press(rig, "Stacked threats");
  const Scene scene = phone_scene(rig);
  EXPECT_EQ(std::ranges::count(scene.nodes, Look::small_board, &Node::look), PuzzleListDialog::page_size);
  rig.act(scene.find("puzzle-0")->action);
  for (int count = 0; count < 3; ++count) {
    EXPECT_EQ(puzzle_of(rig).theme, MoveTheme::stacked_threat);
    solve(rig);
    press(rig, "Next puzzle");
  }
}

TEST(Puzzle, ASolveFromTheFirstReleaseKeepsItsMarkAndIsNotRated) {
  Visit visit;
  visit.profile->format_1 = "connect-four 1\nsolved 5143514113442\nend\n";
  const Rig rig("mode=puzzle&pos=5143514113442", visit);
  EXPECT_EQ(screen_of(rig).index(), 0);
  EXPECT_EQ(screen_of(rig).mark(), PuzzleMark::clean);
  EXPECT_EQ(screen_of(rig).standing().streak, 0);
}

TEST(Puzzle, NoDailyOneRepeatsUntilAllHaveHadTheirDay) {
  const Rig rig("mode=puzzle");
  App app = rig.state.app;
  EXPECT_EQ(screen_of(rig).index(), puzzle_of_the_day(app));
  std::set<int> seen;
  for (std::size_t day = 0; day < puzzles().size(); ++day) {
    app.surroundings.day = 20'820 + static_cast<int>(day);
    seen.insert(puzzle_of_the_day(app));
  }
  EXPECT_EQ(seen.size(), puzzles().size());
}

// The player moves second, and lets the computer make an open three at move 4.
Rig after_a_loss() {
  Rig rig(against("medium") + "&side=second");
  rig.play_both("4434526");
  rig.act(Go{puzzle_place(mistakes_topic)});
  think(rig);
  return rig;
}

TEST(YourMistakes, AKeyMomentComesBackUntilItIsSolvedCleanly) {
  Rig rig = after_a_loss();
  EXPECT_EQ(rig.shown(), "443");
  try_columns(rig, "2");
  EXPECT_EQ(caption_of(rig), "Solved!|You have put that one right, and it will not come back.");
  press(rig, "Next puzzle");
  EXPECT_EQ(phase_of(rig), PuzzlePhase::none_due);
  EXPECT_TRUE(form_of(rig.library(), rig.state.app.date + 365 * day_ms).due_mistakes.empty());
}

TEST(YourMistakes, ComeBackAtGrowingIntervals) {
  Rig rig = after_a_loss();
  for (const int days : {1, 2, 4}) {
    rig.act(GoInstead{puzzle_place(mistakes_topic, moves("443"))});
    try_columns(rig, "4");
    EXPECT_EQ(phase_of(rig), PuzzlePhase::refuted);
    const Date now = rig.state.app.date;
    EXPECT_EQ(form_of(rig.library(), now + days * day_ms - day_ms / 2).waiting_count, 1);
    EXPECT_EQ(form_of(rig.library(), now + days * day_ms).due_mistakes, std::vector{moves("443")});
  }
}

TEST(Form, HasEachGamesAccuracyAndTheCommonestError) {
  Rig rig(against("medium") + "&side=second");
  for (const char* game : {"4141474", "4434526", "4434526"}) {
    rig.play_both(game);
    rig.act(Restart{});
  }
  rig.act(Go{{.mode = "results"}});
  press(rig, "Accuracy");
  EXPECT_EQ(phone_scene(rig).spoken, "Accuracy in your last 3 games: 56%.");
  EXPECT_EQ(phone_scene(rig).find("commonest-error")->name, "Commonest error: Double threat, in 2 games.");
  press(rig, "Its lesson");
  EXPECT_EQ(rig.address(), "mode=lesson&lesson=open-three");
  const Form form = form_of(rig.open_tab().library(), rig.state.app.date);
  EXPECT_EQ(form.accuracy_percents, (std::vector{33, 67, 67}));
  EXPECT_EQ(form.due_mistakes, (std::vector{moves("443"), moves("41414")}));
}

}  // namespace
}  // namespace connect4
