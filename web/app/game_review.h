// The engine's review of one game as it comes in, and the figures that follow from it.
#pragma once

#include <connect4/app/judged_move.h>

#include <optional>
#include <vector>

namespace connect4 {

class GameReview {
 public:
  // The first `given_count` moves were set up and not played, so they are not judged.
  GameReview(const Record& game, int given_count);

  std::optional<Request> wanted_request() const;
  void take_reply(const Request& request, const Reply& reply);

  const Record& game() const { return game_; }
  int given_count() const { return given_count_; }
  bool is_complete() const { return is_complete_; }
  // Of the move made after `index` discs. Null until it is known, and for a move that was given.
  const JudgedMove* move(int index) const;

  // Blunders count as mistakes too.
  int mistake_count(Side side) const;
  // A best move counts in full, a slower one half, a mistake or a blunder not at all.
  int accuracy_percent(Side side) const;
  // The index of a move that is known.
  std::optional<int> key_moment(Side side) const { return key_moments_[static_cast<std::size_t>(side)]; }
  // The index of the last move that changed the result.
  std::optional<int> turning_point() const;
  // The first player's score once `move_count` moves have been played.
  std::optional<Score> score_after(int move_count) const;

 private:
  int count(Side side, Mark mark) const;

  Record game_;
  int given_count_;
  std::vector<std::optional<JudgedMove>> moves_;
  KeyMoments key_moments_{};
  bool is_complete_ = false;
};

}  // namespace connect4
