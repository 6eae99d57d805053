// A line that the player has to find or follow, while the other side's moves make themselves: a step of a
// lesson, or a strategy being tried.
#pragma once

#include <connect4/app/app.h>
#include <connect4/game/lesson.h>

#include <optional>

namespace connect4 {

class Drill {
 public:
  explicit Drill(const LessonStep& step) : step_(step), board_(step.start) {}
  // The player follows up from `start` to the end of the game, against an opponent who varies from try to
  // try.
  Drill(const Record& start, const FollowUp& strategy, Random& random);

  // The screen that owns it passes these five calls on. Its actions are Drop, AskHint and Undo, which takes
  // back a wrong move, or with none starts the step again.
  bool update(App& app, const Action& action);
  void settle(App& app);
  std::optional<double> next_wake_ms(const App& app) const;
  std::optional<Request> wanted_request() const;
  void take_reply(const Request& request, const Reply& reply);

  // Makes these moves again, as far as they fit the step, with no sound and no pauses.
  void replay(const Record& board);

  const LessonStep& step() const { return step_; }
  const Record& board() const { return board_; }
  Side player() const { return step_.start.position().mover(); }
  bool is_wrong() const { return is_wrong_; }
  bool is_hinted() const { return is_hinted_; }
  bool is_done() const { return !is_wrong_ && (board_.is_over() || board_.size() == step_.line.size()); }
  bool is_players_turn() const { return !is_wrong_ && !is_done() && board_.position().mover() == player(); }
  // The move to make, if it is to be pointed out.
  std::optional<int> shown_column() const;
  // Why the last move was wrong, once that is known and if there is a reason to show.
  const std::optional<Explanation>& refutation() const { return refutation_; }

 private:
  bool is_right(int column) const;
  void drop(App& app, int column);
  void play_for_player(int column);

  LessonStep step_;
  Record board_;
  double moved_ms_ = 0;
  bool is_hinted_ = false;
  bool is_wrong_ = false;
  bool is_judged_ = false;
  std::optional<Explanation> refutation_;
};

}  // namespace connect4
