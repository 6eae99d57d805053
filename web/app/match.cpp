#include <connect4/app/match.h>

namespace connect4 {

std::optional<int> Game::undo_target() const {
  for (int count = timeline.cursor() - 1; count >= given_count; --count) {
    if (!is_computer(side_to_move(count))) return count;
  }
  return std::nullopt;
}

std::optional<int> Game::redo_target() const {
  if (timeline.at_end()) return std::nullopt;
  const int next = timeline.cursor() + 1;
  return next < timeline.line().size() && is_computer(side_to_move(next)) ? next + 1 : next;
}

double Match::clicks_barred_until_ms(int column) const {
  // A double click is slow but stays on its column; a second finger is elsewhere but quick.
  constexpr double same_column_ms = 400;
  constexpr double other_column_ms = 200;
  if (!turn.after_click || game.opponent != Opponent::human) return turn.began_ms;
  return turn.began_ms + (column == game.record().last_column() ? same_column_ms : other_column_ms);
}

}  // namespace connect4
