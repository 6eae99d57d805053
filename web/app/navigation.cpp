#include <connect4/app/navigation.h>

namespace connect4 {
namespace {

void show(State& state, Screen screen) {
  state.screen = screen;
  state.dialog = Dialog::none;
}

}  // namespace

void go_home(State& state) {
  if (state.match && state.screen != Screen::play) {
    const Change cause = state.match->turn.cause == Change::started ? Change::started : Change::resumed;
    state.match->turn = {.cause = cause, .began_ms = state.now_ms};
  }
  state.demo = {.record = {}, .moved_ms = state.now_ms, .paused = state.demo.paused};
  show(state, state.match ? Screen::play : Screen::welcome);
}

void close_screen(State& state) {
  const Screen back = state.before_analysis;
  if (state.screen == Screen::analysis && (back == Screen::review || back == Screen::puzzle)) {
    show(state, back);
  } else {
    go_home(state);
  }
}

void open_analysis(State& state, const Timeline& timeline) {
  if (state.screen != Screen::analysis) state.before_analysis = state.screen;
  // From here the solver can be asked about any position, the match's included.
  if (state.match && state.match->game.in_progress()) state.match->game.helped = true;
  state.analysis = {
      .timeline = timeline, .moved_ms = state.now_ms, .show_threats = state.analysis.show_threats};
  show(state, Screen::analysis);
}

void analyse_what_is_shown(State& state) {
  if (state.screen == Screen::analysis) {
    state.dialog = Dialog::none;
  } else {
    open_analysis(
        state, state.screen == Screen::review ? state.review.game.timeline : Timeline(state.public_record()));
  }
}

void open_review(State& state) {
  if (!state.match || !state.match->game.record().is_over()) return;
  state.review = {.game = state.match->game};
  show(state, Screen::review);
}

void open_puzzle(State& state, int index) {
  if (index < 0 || index >= static_cast<int>(puzzles().size())) return;
  state.puzzle = PuzzleRun::start(index);
  show(state, Screen::puzzle);
}

void open_puzzles(State& state) {
  if (puzzles().empty()) return;
  const int daily = puzzle_of_the_day(state.surroundings.day);
  open_puzzle(state, state.progress.has(puzzles()[daily]) ? state.progress.next_after(-1) : daily);
}

}  // namespace connect4
