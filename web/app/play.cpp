#include <connect4/app/navigation.h>
#include <connect4/app/play.h>
#include <connect4/game/notation.h>

namespace connect4 {
namespace {

void begin(State& state, const Game& game, const Clocks& clocks_ms, Change cause) {
  state.match = Match{.game = game,
                      .clocks_ms = clocks_ms,
                      .seed = state.attributes.seed.value_or(state.random.next()),
                      .turn = {.cause = cause, .began_ms = state.now_ms}};
  go_home(state);
}

void step(const State& state, Match& match, std::optional<int> move_count, Change cause) {
  if (!move_count) return;
  match.game.timeline.seek(*move_count);
  match.game.helped = true;
  match.turn = {.cause = cause, .began_ms = state.now_ms};
}

}  // namespace

void start_match(State& state, Game game) {
  game.given_count = game.record().size();
  game.counted = game.counted || game.record().is_over();
  begin(state, game, {}, Change::started);
}

void resume_match(State& state, const SavedGame& saved) {
  begin(state, saved.game, saved.clocks_ms, Change::resumed);
}

bool drop(State& state, int column, Effects& effects) {
  if (!state.accepts_moves() || column < 0 || column >= column_count) return false;
  if (!state.shown_record().can_play(column)) {
    state.notify(NoticeKind::column_full, column_text(column));
    return false;
  }
  if (state.screen == Screen::play && state.match) {
    play_in_match(state, *state.match, column, effects);
    return true;
  }
  if (state.screen == Screen::analysis) {
    state.analysis.playing_line = false;
    state.analysis.play(column, state.now_ms);
  } else {
    state.puzzle.play(column, state.now_ms);
    if (state.puzzle.phase == PuzzlePhase::solved) state.progress.add(to_text(state.puzzle.puzzle().record));
  }
  effects.emplace_back(effect::Moved{state.shown_record()});
  return true;
}

void play_in_match(State& state, Match& match, int column, Effects& effects) {
  Game& game = match.game;
  const bool by_computer = game.computer_to_move();
  game.timeline.play(column);
  match.turn = {.cause = Change::moved, .began_ms = state.now_ms};
  effects.emplace_back(effect::Moved{game.record(), by_computer});
  if (!game.record().is_over()) return;
  if (!game.counted) state.tally.add(game);
  game.counted = true;
  effects.emplace_back(effect::GameOver{game.record()});
}

void undo(State& state) {
  if (state.screen == Screen::analysis)
    state.analysis.seek(state.analysis.timeline.cursor() - 1, state.now_ms);
  if (state.screen == Screen::puzzle) state.puzzle.try_again();
  if (state.screen == Screen::play && state.match) {
    step(state, *state.match, state.match->game.undo_target(), Change::undone);
  }
}

void redo(State& state) {
  if (state.screen == Screen::analysis)
    state.analysis.seek(state.analysis.timeline.cursor() + 1, state.now_ms);
  if (state.screen == Screen::play && state.match) {
    step(state, *state.match, state.match->game.redo_target(), Change::redone);
  }
}

}  // namespace connect4
