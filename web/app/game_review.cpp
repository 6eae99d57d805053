#include <connect4/app/game_review.h>

#include <algorithm>

namespace connect4 {

GameReview::GameReview(const Record& game, int given_count)
    : game_(game), given_count_(std::min(given_count, game.size())), moves_(game.size()) {}

std::optional<Request> GameReview::wanted_request() const {
  if (is_complete_) return std::nullopt;
  return Request{.task = Task::review, .record = game_, .explain = true, .given_moves = given_count_};
}

void GameReview::take_reply(const Request& request, const Reply& reply) {
  if (const auto judged = judged_move(request, reply)) moves_[judged->judgement.index] = judged;
  if (reply.status != Status::done) return;
  for (int index = given_count_; index < game_.size(); ++index) {
    if (move(index) == nullptr) return;
  }
  is_complete_ = true;
  key_moments_ = reply.key_moments;
  for (std::optional<int>& index : key_moments_) {
    if (index && move(*index) == nullptr) index.reset();
  }
}

const JudgedMove* GameReview::move(int index) const {
  return index >= given_count_ && index < game_.size() && moves_[index] ? &*moves_[index] : nullptr;
}

int GameReview::count(Side side, Mark mark) const {
  int total = 0;
  for (int index = static_cast<int>(side); index < game_.size(); index += 2) {
    if (move(index) != nullptr && move(index)->mark() == mark) ++total;
  }
  return total;
}

int GameReview::mistake_count(Side side) const {
  return count(side, Mark::mistake) + count(side, Mark::blunder);
}

int GameReview::accuracy_percent(Side side) const {
  const int best = count(side, Mark::best);
  const int slower = count(side, Mark::slower);
  const int moves = best + slower + mistake_count(side);
  return moves == 0 ? 100 : (100 * best + 50 * slower + moves / 2) / moves;
}

std::optional<int> GameReview::turning_point() const {
  for (int index = game_.size() - 1; move(index) != nullptr; --index) {
    if (move(index)->judgement.verdict == Verdict::mistake) return index;
  }
  return std::nullopt;
}

std::optional<Score> GameReview::score_after(int move_count) const {
  const bool is_before = move_count == given_count_;
  const JudgedMove* known = move(is_before ? move_count : move_count - 1);
  if (known == nullptr) return std::nullopt;
  const Score score = is_before ? known->judgement.best : known->judgement.played;
  return side_to_move(known->judgement.index) == Side::first ? score : -score;
}

}  // namespace connect4
