#include <connect4/app/play.h>
#include <connect4/app/schedule.h>
#include <connect4/game/simple_players.h>

#include <algorithm>
#include <cmath>

namespace connect4 {
namespace {

// An instant answer reads as no answer: the player's own disc lands first.
constexpr double minimum_thinking_ms = 450;
constexpr double demo_beat_ms = 850;
constexpr double demo_result_ms = 3'400;
constexpr double line_beat_ms = 750;

std::optional<int> computer_column(const Match& match) {
  if (!match.game.computer_to_move()) return std::nullopt;
  const Position& position = match.game.record().position();
  Random random = Random::for_key(match.seed, position.key());
  if (match.game.opponent == Opponent::basic) return basic_move(position);
  if (match.game.opponent == Opponent::easy) return easy_move(position, random);
  return match.turn.computer_column;
}

std::optional<double> move_due_ms(const State& state) {
  if (!state.unobstructed()) return std::nullopt;
  const bool visible = state.surroundings.visible;
  // Nobody is watching a hidden board, and it may set no timers.
  const double thinking_ms = visible ? minimum_thinking_ms : 0;
  const Match* match = state.match_on_show();
  if (match != nullptr && computer_column(*match)) return match->turn.began_ms + thinking_ms;
  if (state.screen == Screen::puzzle && state.puzzle.phase == PuzzlePhase::judging &&
      state.puzzle.judgement) {
    return state.puzzle.moved_ms + thinking_ms;
  }
  if (!visible) return std::nullopt;
  if (state.screen == Screen::analysis && state.analysis.playing_line && state.analysis.best_column()) {
    return state.analysis.moved_ms + line_beat_ms;
  }
  if (state.screen == Screen::welcome && !state.demo.paused && !state.surroundings.reduced_motion) {
    return state.demo.moved_ms + (state.demo.record.is_over() ? demo_result_ms : demo_beat_ms);
  }
  return std::nullopt;
}

void step_demo(State& state) {
  Record& record = state.demo.record;
  state.demo.moved_ms = state.now_ms;
  if (record.is_over()) {
    record = {};
  } else {
    record.play(easy_move(record.position(), state.random));
  }
}

std::size_t mover_index(const Match& match) {
  return static_cast<std::size_t>(match.game.record().position().mover());
}

}  // namespace

void pass_time(State& state, double now_ms) {
  const double elapsed_ms = std::max(now_ms - state.now_ms, 0.0);
  if (state.clock_running() && state.match) state.match->clocks_ms[mover_index(*state.match)] += elapsed_ms;
  state.now_ms = std::max(now_ms, state.now_ms);
}

void make_due_move(State& state, Effects& effects) {
  // With reduced motion the demo is a still: a whole game at once.
  if (state.screen == Screen::welcome && state.surroundings.reduced_motion) {
    while (!state.demo.record.is_over()) step_demo(state);
  }
  const std::optional<double> due_ms = move_due_ms(state);
  if (!due_ms || *due_ms > state.now_ms) return;
  if (state.screen == Screen::welcome) return step_demo(state);
  if (state.screen == Screen::play && state.match) {
    return play_in_match(state, *state.match, computer_column(*state.match).value_or(0), effects);
  }
  const Record before = state.shown_record();
  if (state.screen == Screen::puzzle) {
    state.puzzle.play_answer();
  } else {
    state.analysis.play(state.analysis.best_column().value_or(0), state.now_ms);
  }
  if (state.shown_record() != before) effects.emplace_back(effect::Moved{state.shown_record(), true});
}

std::optional<double> next_wake_ms(const State& state) {
  std::optional<double> soonest = move_due_ms(state);
  const auto consider = [&](double time_ms) {
    if (time_ms > state.now_ms) soonest = std::min(soonest.value_or(time_ms), time_ms);
  };
  const Match* match = state.match_on_show();
  if (match == nullptr || !state.surroundings.visible) return soonest;

  if (state.in_ending()) consider(state.motion.ending_over_ms());
  for (int column = 0; column < column_count; ++column) consider(match->clicks_barred_until_ms(column));
  if (state.clock_running() && state.settings.timers) {
    const double clock_ms = match->clocks_ms[mover_index(*match)];
    // The extra millisecond keeps rounding from waking us just short of the next second.
    consider(state.now_ms + 1001 + (1000 * std::floor(clock_ms / 1000)) - clock_ms);
  }
  return soonest;
}

}  // namespace connect4
