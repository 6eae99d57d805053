// The analysis board: moves for both sides, with side lines, comments and the value of every column.
#pragma once

#include <connect4/app/screen.h>
#include <connect4/app/study_edits.h>
#include <connect4/app/verdicts.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace connect4 {

struct PlayBestLine {
  bool on = false;
};
struct ShowThreats {
  bool on = false;
};
struct ShowScores {
  bool on = false;
};
// Goes to any move of the tree, and takes up its line.
struct ShowMove {
  Record move;
};
struct MakeMainLine {};
// Deletes `first`, which is the move on show or one that leads to it, and all that follows it.
struct DeleteMoves {
  Record first;
};
struct UndoDelete {};
struct SetComment {
  Record move;
  std::string text;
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
  bool does_without(const Request& request) override;
  const Record& board() const override { return game_.record(); }
  bool accepts_moves(const App& app) const override { return !app.covered && !board().is_over(); }

  const Game& game() const { return game_; }
  const MoveTree& moves() const { return game_.moves; }
  // The line that is being stepped through. A step back and a step on return to the same move.
  const Record& path() const { return path_; }
  std::optional<Record> next_move() const;
  // Where Best line was pressed, or else where the side line on show leaves its own.
  std::optional<Record> way_back() const;
  // Of the last of these moves, unless the scores are hidden.
  std::optional<Mark> verdict(const Record& move) const {
    return shows_scores_ ? verdicts_.of(move) : std::nullopt;
  }
  // Of the position on show, as far as they are known.
  const ColumnScores& scores() const { return scores_; }
  // Known once every column is.
  std::optional<int> best_column() const;
  bool playing_line() const { return playing_line_; }
  bool shows_threats() const { return shows_threats_; }
  bool shows_scores() const { return shows_scores_; }
  bool can_undo_delete() const { return !deleted_.empty(); }
  // Nothing has changed since a deletion, so Undo brings the moves back and does not step.
  bool has_just_deleted() const { return deleted_at_revision_ == game_.revision; }

 private:
  enum class Mover : std::uint8_t { player, computer };

  // These two return false for an action of another kind.
  bool step(App& app, const Action& action);
  bool edit(App& app, const Action& action);
  // Returns whether it was taken.
  bool write_comment(App& app, const SetComment& comment);
  void play(App& app, int column, Mover mover);
  void go_to(App& app, const Record& move);

  Game game_;
  Record path_;
  std::optional<Record> best_line_start_;
  std::vector<DeletedLines> deleted_;
  std::optional<int> deleted_at_revision_;
  Verdicts verdicts_;
  // The position that the scores are of, and when it came on show.
  Record scored_;
  double moved_ms_ = 0;
  ColumnScores scores_{};
  bool playing_line_ = false;
  bool shows_threats_ = false;
  bool shows_scores_ = true;
};

// A new analysis of these lines, at their current move.
Place analysis_place(const MoveTree& moves);
// The same of a study. `shown` must be among its moves.
Place analysis_place(App& app, const Study& study, const Record& shown);
// A link leaves the comments out if they would make it too long for a web server.
std::string linked_comments(const Game& game);

}  // namespace connect4
