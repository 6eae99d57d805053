// What the player's own games teach: how accurate they were, which error comes up most, and the mistakes that
// are due to come back as puzzles.
#pragma once

#include <connect4/app/app.h>
#include <connect4/app/game_review.h>

#include <optional>
#include <string>
#include <vector>

namespace connect4 {

// Has the engine review the latest games that have no findings yet, one after another. A screen that shows
// what they teach owns one, and passes these three calls on to it.
class GameReviewer {
 public:
  void settle(App& app);
  std::optional<Request> wanted_request() const { return review_ ? review_->wanted_request() : std::nullopt; }
  void take_reply(App& app, const Request& request, const Reply& reply);

  bool is_busy() const { return review_.has_value(); }

 private:
  std::optional<GameReview> review_;
  std::string game_id_;
};

// Of the latest finished games against the computer, as far as they have been reviewed.
struct Form {
  // Oldest first.
  std::vector<int> accuracy_percents;
  // The theme of most key moments, and of how many.
  std::optional<MoveTheme> commonest_error;
  int commonest_count = 0;
  // The positions before those key moments that are due as puzzles, newest first, and how many will be later.
  std::vector<Record> due_mistakes;
  int waiting_count = 0;
};

Form form_of(const Library& library, Date now);

}  // namespace connect4
