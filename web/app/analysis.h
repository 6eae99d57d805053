// The analysis board: moves for both sides, with the value of every column.
#pragma once

#include <connect4/app/timeline.h>
#include <connect4/game/score.h>

#include <optional>

namespace connect4 {

struct Analysis {
  Timeline timeline;
  // Of the position at the cursor, as far as they are known.
  ColumnScores scores{};
  double moved_ms = 0;
  bool playing_line = false;
  bool show_threats = false;

  // Known once every column is.
  std::optional<int> best_column() const;

  void seek(int move_count, double now_ms);
  void play(int column, double now_ms);
};

}  // namespace connect4
