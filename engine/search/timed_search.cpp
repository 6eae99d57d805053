#include <connect4/search/timed_search.h>

#include <algorithm>

namespace connect4 {
namespace {

constexpr int depths_to_trust = 8;

}  // namespace

TimedSearch::TimedSearch(const Position& position, const SearchLimits& limits)
    : position_(position),
      limits_(limits),
      deadline_(std::chrono::steady_clock::now() + std::chrono::milliseconds(limits.budget_ms)),
      negamax_(limits.breadth) {
  for (const int column : centre_out) {
    if (position.has_room(column)) ranking_.push_back({column});
  }
}

void TimedSearch::run_slice() {
  const std::int64_t node_limit = node_count() + slice_nodes;
  while (!is_done_ && rank_next_column(node_limit)) {
    if (deeper_.size() == ranking_.size()) finish_depth();
  }
  is_done_ = is_done_ || std::chrono::steady_clock::now() >= deadline_;
}

bool TimedSearch::rank_next_column(std::int64_t node_limit) {
  const int column = ranking_[deeper_.size()].column;
  const auto search = [&](int alpha, int beta) -> std::optional<Estimate> {
    const auto reply = negamax_.search(position_.after(column), depth_, {-beta}, {-alpha}, node_limit);
    return reply ? std::optional(Estimate{-reply->points}) : std::nullopt;
  };
  const int floor =
      deeper_.empty() ? -Estimate::limit_points : deeper_[0].estimate.points - limits_.margin_points - 1;
  auto estimate = deeper_.empty() ? Estimate{Estimate::limit_points} : search(floor, floor + 1);
  if (estimate && estimate->points > floor) estimate = search(floor, Estimate::limit_points);
  if (!estimate) return false;
  const auto place = std::ranges::upper_bound(deeper_, *estimate, std::greater{}, &RankedColumn::estimate);
  deeper_.insert(place, {column, *estimate});
  return true;
}

void TimedSearch::finish_depth() {
  ++depth_;
  steady_depths_ = deeper_[0].column == ranking_[0].column ? steady_depths_ + 1 : 1;
  ranking_.swap(deeper_);
  deeper_.clear();
  const std::int64_t node_limit = steady_depths_ >= depths_to_trust ? limits_.nodes / 3 : limits_.nodes;
  is_done_ = depth_ >= limits_.depth || node_count() >= node_limit || is_settled();
}

bool TimedSearch::is_settled() const {
  const bool has_choice =
      ranking_.size() > 1 && (ranking_[0].estimate.is_loss() || !ranking_[1].estimate.is_loss());
  return !has_choice || position_.disc_count() + depth_ >= cell_count || has_seen_the_end();
}

// A selective search can find a result beyond its depth, while a quicker one is still unseen.
bool TimedSearch::has_seen_the_end() const {
  const Estimate best = ranking_[0].estimate;
  return best.is_forced() && 2 * best.score().winner_moves(position_.disc_count()) - 2 <= depth_;
}

}  // namespace connect4
