#include <connect4/app/analysis.h>

namespace connect4 {

std::optional<int> Analysis::best_column() const {
  std::optional<int> best;
  for (const int column : centre_out) {
    if (!timeline.record().can_play(column)) continue;
    if (!scores[column]) return std::nullopt;
    if (!best || scores[column] > scores[*best]) best = column;
  }
  return best;
}

void Analysis::seek(int move_count, double now_ms) {
  const int before = timeline.cursor();
  timeline.seek(move_count);
  playing_line = false;
  if (timeline.cursor() == before) return;
  scores = {};
  moved_ms = now_ms;
}

void Analysis::play(int column, double now_ms) {
  timeline.play(column);
  scores = {};
  moved_ms = now_ms;
  if (timeline.record().is_over()) playing_line = false;
}

}  // namespace connect4
