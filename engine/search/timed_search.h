// Ranks a position's columns by searching ever deeper, until a limit is reached or the choice is settled.
#pragma once

#include <connect4/game/position.h>
#include <connect4/search/estimate.h>
#include <connect4/search/negamax.h>

#include <chrono>
#include <cstdint>
#include <limits>
#include <vector>

namespace connect4 {

// Depth and nodes end a search in the same place on every device. The clock is a cap for slow ones.
struct SearchLimits {
  int depth = cell_count;
  // No new depth is begun after this many, or after a third of them if the best column is steady.
  std::int64_t nodes = std::numeric_limits<std::int64_t>::max();
  int budget_ms = std::numeric_limits<int>::max();
  // Columns within this of the best get exact estimates.
  int margin_points = 0;
  Breadth breadth = Breadth::full;
};

struct RankedColumn {
  int column = 0;
  // An upper bound, if it is further behind the best than the margin.
  Estimate estimate{};
};

class TimedSearch {
 public:
  // The slices are the same whoever runs them, so that they cannot change the result.
  static constexpr std::int64_t slice_nodes = 100'000;

  // The game must not be over. The clock starts here.
  TimedSearch(const Position& position, const SearchLimits& limits);

  void run_slice();
  bool is_done() const { return is_done_; }

  // Best first, as of the last depth that was finished. There is one after the first slice.
  const std::vector<RankedColumn>& ranking() const { return ranking_; }
  int depth() const { return depth_; }
  std::int64_t node_count() const { return negamax_.node_count(); }

 private:
  bool rank_next_column(std::int64_t node_limit);
  void finish_depth();
  bool is_settled() const;
  bool has_seen_the_end() const;

  Position position_;
  SearchLimits limits_;
  std::chrono::steady_clock::time_point deadline_;
  Negamax negamax_;
  int depth_ = 0;
  // How many depths in a row have had the same best column.
  int steady_depths_ = 0;
  std::vector<RankedColumn> ranking_;
  // The columns searched so far at the next depth, best first.
  std::vector<RankedColumn> deeper_;
  bool is_done_ = false;
};

}  // namespace connect4
