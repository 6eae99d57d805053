#include <connect4/app/state.h>

namespace connect4 {

const Record& State::shown_record() const {
  switch (screen) {
    case Screen::analysis: return analysis.timeline.record();
    case Screen::review: return review.game.record();
    case Screen::puzzle: return puzzle.record;
    default: return match_on_show() != nullptr ? match_on_show()->game.record() : demo.record;
  }
}

const Record& State::public_record() const {
  static constexpr Record empty;
  if (screen == Screen::review) return review.game.timeline.line();
  if (screen != Screen::welcome) return shown_record();
  return attributes.page ? empty : attributes.position;
}

bool State::accepts_moves() const {
  if (!unobstructed()) return false;
  if (const Match* shown = match_on_show()) return shown->game.human_to_move();
  if (screen == Screen::puzzle) return puzzle.phase == PuzzlePhase::solving && !puzzle.record.is_over();
  return screen == Screen::analysis && !shown_record().is_over();
}

const Hint* State::hint() const {
  if (const Match* shown = match_on_show()) return &shown->turn.hint;
  return screen == Screen::puzzle ? &puzzle.hint : nullptr;
}

bool State::clock_running() const {
  return match_on_show() != nullptr && unobstructed() && surroundings.visible && !shown_record().is_over();
}

bool State::in_ending() const {
  return screen == Screen::play && shown_record().is_over() && now_ms < motion.ending_over_ms();
}

const SavedGame* State::parked_game() const {
  if (!storage.slot.guest || attributes.storage_key.empty()) return nullptr;
  const SavedGame* own = find_game(storage.games, Slot{});
  return own != nullptr && own->game.in_progress() ? own : nullptr;
}

}  // namespace connect4
