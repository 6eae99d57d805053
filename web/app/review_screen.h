// A game move by move, with the engine's judgement of each, and the ways to look into one.
#pragma once

#include <connect4/app/drill.h>
#include <connect4/app/game_review.h>
#include <connect4/app/screen.h>

#include <optional>
#include <variant>

namespace connect4 {

// The line that the move on show leads to, and the one that a better move does.
struct ShowWhy {};
struct ShowBetterLine {};
// Another move in place of the one on show.
struct TryAgain {};
struct TryStrategy {};
struct BackToGame {};
// Starts a game from the board on show.
struct PlayOn {};

// A line to step through, from where it leaves the game.
struct SideLine {
  int from = 0;
  // Until it is over, the engine has yet to give the rest.
  MoveTree moves;
  bool is_better = false;
  std::optional<FollowUp> follow_up{};
};

struct SecondTry {
  // Discs on the board before the move.
  int index = 0;
  Record board;
  std::optional<JudgedMove> judged{};

  bool has_moved() const { return board.size() > index; }
};

struct StrategyTry {
  Record start;
  FollowUp strategy;
  Drill drill;
};

class ReviewScreen final : public Screen {
 public:
  static constexpr std::string_view mode = "review";

  ReviewScreen(App& app, const Place& place);

  Place place(const App& app) const override;
  bool update(App& app, const Action& action) override;
  void settle(App& app) override;
  std::optional<double> next_wake_ms(const App& app) const override;
  std::optional<Request> wanted_request(const App& app) const override;
  void take_reply(App& app, const Request& request, const Reply& reply) override;
  const Record& board() const override;
  bool accepts_moves(const App& app) const override;
  bool is_between_friends() const override { return setup_.opponent == friend_seat; }

  const GameReview& review() const { return review_; }
  // Moves of the game up to the one on show.
  int cursor() const { return moves_.cursor(); }
  // What the review has turned aside to, if it is of this kind.
  template <typename Kind>
  const Kind* aside() const {
    return std::get_if<Kind>(&aside_);
  }

  // Against the computer it is the person's, and otherwise the loser's. If they have none, it is the other's.
  std::optional<int> key_moment() const;
  // The first after the move on show, going round to the start. The computer's mistakes are passed over.
  std::optional<int> next_mistake() const;
  // The follow-up strategy to offer: that of the side line or of the move on show, or else the earliest in
  // the game that proves the result which the game had. Null if there is none.
  const FollowUp* strategy() const;

 private:
  bool is_computer(Side side) const { return setup_.opponent && setup_.seats()[side].computer; }
  std::optional<Game> aside_to_keep() const;
  void reopen_aside();
  void seek(int move_count);
  void show_why();
  void show_better_line();
  void try_again();
  void try_strategy(App& app);
  void drop(App& app, int column);
  void play_on(App& app) const;

  Setup setup_;
  MoveTree moves_;
  GameReview review_;
  std::variant<std::monostate, SideLine, SecondTry, StrategyTry> aside_;
  // The aside that was open before a reload or Back. It waits for the review, and any action calls it off.
  std::optional<Game> to_reopen_;
  // Once a move has been chosen, finishing the review no longer goes to the key moment.
  bool stepped_ = false;
};

Place review_place(const Game& game);

}  // namespace connect4
