// One go at a puzzle, and the list of them all.
#pragma once

#include <connect4/app/hint.h>
#include <connect4/app/screen.h>

#include <cstdint>
#include <optional>

namespace connect4 {

struct RetryDownload {};

enum class PuzzlePhase : std::uint8_t {
  // The list has yet to come, or the solver to say how long the win is.
  preparing,
  unavailable,
  not_a_win,
  solving,
  // The player's move is on the board, and the verdict on it is not.
  judging,
  refuted,
  solved,
};

class PuzzleScreen final : public Screen {
 public:
  static constexpr std::string_view mode = "puzzle";

  // With no position it opens today's puzzle, or once that is solved the easiest that is not.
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
  Record start() const { return board().prefix(run_.given_count); }
  // In the list, if it is one of ours.
  std::optional<int> index() const { return index_; }
  int moves_left() const;
  // Of the player's last move.
  const std::optional<Judgement>& judgement() const { return judgement_; }
  const TurnHint& hint() const { return hint_; }

 private:
  int own_count() const { return board().size() - run_.given_count; }
  bool owes_answer() const { return own_count() % 2 == 1 && !board().is_over(); }
  // Up to and including the player's last move.
  Record attempt() const { return board().prefix(board().size() - 1 + (own_count() % 2)); }

  void choose_puzzle(App& app);
  void drop(App& app, int column);
  void take_back();

  // Never stored: the history keeps it, so that a reload comes back to the same move.
  Game run_;
  std::optional<int> index_;
  // The mover's score at the start, once it is known.
  std::optional<Score> score_;
  std::optional<Judgement> judgement_;
  std::optional<int> answer_column_;
  double moved_ms_ = 0;
  TurnHint hint_;
};

Place puzzle_place(const Record& start = {});
// Every player gets the same one without asking a server. The list must have come.
int puzzle_of_the_day(const App& app);
// The first unsolved puzzle after `index`, going round; simply the next if all are solved.
int next_puzzle(const App& app, int index);
int solved_count(const App& app);

struct ListPuzzle {
  int index = 0;
};

class PuzzleListDialog final : public Dialog {
 public:
  static constexpr std::string_view name = "puzzle-list";

  PuzzleListDialog(App& app, const Screen& screen);
  bool update(App& app, const Action& action) override;

  // The puzzle whose page is open.
  int listed() const { return listed_; }

 private:
  int listed_ = 0;
};

}  // namespace connect4
