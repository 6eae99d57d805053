// One go at a puzzle: one of the list's, any position that is a win, or a mistake of the player's own.
#pragma once

#include <connect4/app/hint.h>
#include <connect4/app/judged_move.h>
#include <connect4/app/own_games.h>
#include <connect4/app/puzzle_choice.h>
#include <connect4/app/screen.h>

#include <cstdint>
#include <optional>
#include <string>

namespace connect4 {

enum class PuzzlePhase : std::uint8_t {
  // The list has yet to come, the solver to say how long the win is, or the player's games to be reviewed.
  preparing,
  unavailable,
  not_a_win,
  none_due,
  solving,
  // The player's move is on the board, and the verdict on it is not.
  judging,
  refuted,
  solved,
};

enum class PuzzleTask : std::uint8_t {
  win,
  hold,
  // Any sound move, where the player once erred.
  improve,
};

class PuzzleScreen final : public Screen {
 public:
  static constexpr std::string_view mode = "puzzle";

  // With no position it chooses one of the topic's. With no topic either, that is today's until it is solved.
  PuzzleScreen(App& app, const Place& place);

  Place place(const App& app) const override;
  bool update(App& app, const Action& action) override;
  void settle(App& app) override;
  std::optional<double> next_wake_ms(const App& app) const override;
  std::optional<Request> wanted_request(const App& app) const override;
  void take_reply(App& app, const Request& request, const Reply& reply) override;
  bool needs_engine_soon() const override { return true; }
  const Record& board() const override { return run_.record(); }
  bool accepts_moves(const App& app) const override {
    return !app.covered && phase(app) == PuzzlePhase::solving;
  }

  PuzzlePhase phase(const App& app) const;
  PuzzleTask task() const { return task_; }
  const std::string& topic() const { return topic_; }
  Record start() const { return board().prefix(run_.given_count); }
  // In the list, if it is one of ours.
  std::optional<int> index() const { return index_; }
  // The player's, until the four. The task must be to win, and past preparing.
  int moves_left() const;
  bool is_helped() const { return run_.helped; }
  // The player's last move.
  const std::optional<JudgedMove>& judged() const { return judged_; }
  const TurnHint& hint() const { return hint_; }
  const PuzzleStanding& standing() const { return standing_; }
  // How the player had done at this puzzle when it was opened.
  PuzzleMark mark() const { return mark_; }

 private:
  int own_count() const { return board().size() - run_.given_count; }
  // Up to and including the player's last move.
  Record attempt() const { return board().prefix(board().size() - 1 + (own_count() % 2)); }
  bool is_right() const;
  bool owes_answer() const;

  void choose_mistake(App& app);
  void choose_puzzle(App& app);
  void drop(App& app, int column);
  void take_back();
  void save_attempt(App& app) const;

  // This go as a game, with the puzzle as its given moves. It is never stored, but the history keeps it, so
  // that a reload comes back to the same move.
  Game run_;
  std::string topic_;
  PuzzleTask task_;
  std::optional<int> index_;
  // The mover's score at the start of a win, once it is known.
  std::optional<Score> score_;
  std::optional<JudgedMove> judged_;
  std::optional<int> answer_column_;
  double moved_ms_ = 0;
  bool is_refusal_told_ = false;
  TurnHint hint_;
  GameReviewer reviewer_;
  PuzzleMark mark_ = PuzzleMark::untried;
  PuzzleStanding standing_;
  // The library's, when the standing was worked out.
  std::optional<std::size_t> attempt_count_;
};

Place puzzle_place(std::string_view topic = "", const Record& start = {});

}  // namespace connect4
