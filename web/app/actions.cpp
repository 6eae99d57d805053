#include <connect4/app/actions.h>
#include <connect4/app/engine_link.h>
#include <connect4/app/navigation.h>
#include <connect4/app/play.h>
#include <connect4/app/storage.h>
#include <connect4/game/notation.h>

namespace connect4 {
namespace {

void click_column(State& state, int column, Effects& effects) {
  const Match* match = state.match_on_show();
  if (match != nullptr && state.now_ms < match->clicks_barred_until_ms(column)) return;
  if (drop(state, column, effects) && state.screen == Screen::play && state.match)
    state.match->turn.after_click = true;
}

void set_hint_asked(State& state, bool asked) {
  if (asked && !state.can_hint()) return;
  if (state.screen == Screen::puzzle) state.puzzle.hint.asked = asked;
  if (state.screen == Screen::play && state.match) state.match->turn.hint.asked = asked;
}

void share(const State& state, Effects& effects) {
  const Match* match = state.match_on_show();
  effects.emplace_back(
      effect::Share{state.public_record(), match != nullptr && match->game.opponent == Opponent::human});
}

// A page's position came from a link and is good for one game; an embed's is where every game starts.
Timeline opening(const Attributes& attributes) {
  return attributes.page || attributes.position.is_over() ? Timeline() : Timeline(attributes.position);
}

void start_with_settings(State& state) {
  const bool from_analysis = state.dialog == Dialog::play_from_here;
  start_match(state, {.timeline = from_analysis ? Timeline(state.shown_record()) : opening(state.attributes),
                      .opponent = state.settings.opponent(),
                      .side = state.settings.side,
                      .helped = from_analysis});
}

void rematch(State& state) {
  state.dialog = Dialog::none;
  if (!state.match) return start_with_settings(state);
  const Game& game = state.match->game;
  start_match(state, {.timeline = opening(state.attributes), .opponent = game.opponent, .side = game.side});
}

void discard_game(State& state) {
  state.match.reset();
  go_home(state);
}

void resume_parked(State& state) {
  const SavedGame* parked = state.parked_game();
  if (parked == nullptr) return;
  state.storage.slot = parked->slot;
  resume_match(state, *parked);
  mark_synced(state);
}

void open_dialog(State& state, Dialog dialog) {
  state.dialog = dialog;
  state.draft.clear();
  state.listed_puzzle = state.puzzle.index;
  // Whoever plays on from a position most likely wants the next move.
  if (dialog == Dialog::play_from_here) state.settings.side = state.shown_record().position().mover();
}

void reset_tally(State& state) {
  state.tally = {};
  state.dialog = Dialog::results;
}

void seek(State& state, int move_count) {
  if (state.screen == Screen::analysis) state.analysis.seek(move_count, state.now_ms);
  if (state.screen == Screen::review) {
    state.review.game.timeline.seek(move_count);
    state.review.stepped = true;
  }
}

void list_puzzle(State& state, int index) {
  if (index >= 0 && index < static_cast<int>(puzzles().size())) state.listed_puzzle = index;
}

void load_draft(State& state) {
  const Parsed<Record> record = parse_position(state.draft);
  if (!record) return state.notify(NoticeKind::bad_position, record.cause());
  open_analysis(state, Timeline(*record));
}

void try_again(State& state) {
  if (state.screen == Screen::puzzle) state.puzzle.try_again();
  if (state.screen != Screen::review) return;
  // It is still the same game, which the tally has already seen.
  Game game = state.review.game;
  game.timeline = Timeline(state.review.retry_position());
  game.helped = game.counted = true;
  start_match(state, game);
}

}  // namespace

void perform(State& state, Action action, Effects& effects) {
  const int value = action.value;
  Settings& settings = state.settings;
  state.notice.reset();
  switch (action.verb) {
    case Verb::drop: drop(state, value, effects); break;
    case Verb::click_column: click_column(state, value, effects); break;
    case Verb::undo: undo(state); break;
    case Verb::redo: redo(state); break;
    case Verb::hint: set_hint_asked(state, true); break;
    case Verb::cancel_hint: set_hint_asked(state, false); break;
    case Verb::skip_ending: state.motion.skip_ending(state.now_ms); break;
    case Verb::share: share(state, effects); break;
    case Verb::start_match: start_with_settings(state); break;
    case Verb::rematch: rematch(state); break;
    case Verb::discard_game: discard_game(state); break;
    case Verb::resume_parked: resume_parked(state); break;
    case Verb::set_against_computer: settings.against_computer = value != 0; break;
    case Verb::set_level: settings.level = static_cast<Level>(value); break;
    case Verb::set_side: settings.side = static_cast<Side>(value); break;
    case Verb::set_timers: settings.timers = value != 0; break;
    case Verb::set_theme: settings.theme = static_cast<ThemeChoice>(value); break;
    case Verb::set_sound: settings.sound = value != 0; break;
    case Verb::set_key_hints: settings.key_hints = value != 0; break;
    case Verb::pause_demo: state.demo.paused = value != 0; break;
    case Verb::open_dialog: open_dialog(state, static_cast<Dialog>(value)); break;
    case Verb::reset_tally: reset_tally(state); break;
    case Verb::retry_engine: retry_engine(state); break;
    case Verb::open_analysis: analyse_what_is_shown(state); break;
    case Verb::open_review: open_review(state); break;
    case Verb::open_puzzles: open_puzzles(state); break;
    case Verb::close_screen: close_screen(state); break;
    case Verb::seek: seek(state, value); break;
    case Verb::play_best_line: state.analysis.playing_line = value != 0; break;
    case Verb::show_threats: state.analysis.show_threats = value != 0; break;
    case Verb::load_draft: load_draft(state); break;
    case Verb::try_again: try_again(state); break;
    case Verb::open_puzzle: open_puzzle(state, value); break;
    case Verb::list_puzzle: list_puzzle(state, value); break;
  }
}

}  // namespace connect4
