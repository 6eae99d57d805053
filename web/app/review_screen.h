// A game move by move, with the engine's judgement of each.
#pragma once

#include <connect4/app/screen.h>

#include <array>
#include <optional>

namespace connect4 {

// Plays the game again from just before the move on show.
struct TryAgain {};

class ReviewScreen final : public Screen {
 public:
  static constexpr std::string_view mode = "review";

  ReviewScreen(App& app, const Place& place);

  Place place(const App& app) const override;
  bool update(App& app, const Action& action) override;
  std::optional<Request> wanted_request(const App& app) const override;
  void take_reply(App& app, const Request& request, const Reply& reply) override;
  const Record& board() const override { return moves_.current(); }

  int length() const { return moves_.line().size(); }
  bool is_complete() const;
  bool is_given(int index) const { return index < given_count_; }
  // Of the move made after `index` discs. Empty until it is known, and for a move that was given.
  std::optional<Judgement> judgement(int index) const;

  int count(Side side, Verdict verdict) const;
  // A best move counts in full, a slower one half, a mistake not at all.
  int accuracy_percent(Side side) const;
  // The index of the last mistake: after it the result never changed again.
  std::optional<int> turning_point() const;
  // The first player's score once `move_count` moves have been played.
  std::optional<Score> standing(int move_count) const;

 private:
  Game second_try(App& app) const;

  Setup setup_;
  MoveTree moves_;
  int given_count_ = 0;
  std::array<std::optional<Judgement>, cell_count> judgements_{};
  // Once a move has been chosen, finishing the review no longer goes to the turning point.
  bool stepped_ = false;
};

Place review_place(const Game& game);

}  // namespace connect4
