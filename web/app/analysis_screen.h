// The analysis board: moves for both sides, with the value of every column.
#pragma once

#include <connect4/app/screen.h>

#include <optional>

namespace connect4 {

struct PlayBestLine {
  bool on = false;
};
struct ShowThreats {
  bool on = false;
};

class AnalysisScreen final : public Screen {
 public:
  static constexpr std::string_view mode = "analysis";

  AnalysisScreen(App& app, const Place& place);

  Place place(const App& app) const override;
  bool update(App& app, const Action& action) override;
  void settle(App& app) override;
  std::optional<double> next_wake_ms(const App& app) const override;
  std::optional<Request> wanted_request(const App& app) const override;
  void take_reply(App& app, const Request& request, const Reply& reply) override;
  const Record& board() const override { return game_.record(); }
  bool accepts_moves(const App& app) const override { return !app.covered && !board().is_over(); }

  const MoveTree& moves() const { return game_.moves; }
  // Of the position on show, as far as they are known.
  const ColumnScores& scores() const { return scores_; }
  // Known once every column is.
  std::optional<int> best_column() const;
  bool playing_line() const { return playing_line_; }
  bool shows_threats() const { return shows_threats_; }

 private:
  void play(App& app, int column, bool by_computer);
  void seek(App& app, int move_count);

  Game game_;
  // The position that the scores are of, and when it came on show.
  Record scored_;
  double moved_ms_ = 0;
  ColumnScores scores_{};
  bool playing_line_ = false;
  bool shows_threats_ = false;
};

// A new analysis of this line, at its current move.
Place analysis_place(const MoveTree& moves);

// Starts a game from the board under it.
class PlayOnDialog final : public Dialog {
 public:
  static constexpr std::string_view name = "play-on";

  PlayOnDialog(App& app, const Screen& screen);
  bool update(App& app, const Action& action) override;

  const Settings& draft() const { return draft_; }

 private:
  Record position_;
  Settings draft_;
};

}  // namespace connect4
