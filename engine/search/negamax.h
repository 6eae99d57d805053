// Alpha-beta search to a fixed depth, which can be cut short and taken up again.
#pragma once

#include <connect4/game/position.h>
#include <connect4/search/estimate.h>
#include <connect4/search/estimate_table.h>
#include <connect4/search/sight.h>

#include <array>
#include <cstdint>
#include <optional>

namespace connect4 {

enum class Breadth : std::uint8_t {
  full,       // Every line to the same depth, which gives the value of plain minimax.
  selective,  // Forced moves cost no depth, and unpromising ones get less.
};

template <typename Sight>
class BasicNegamax {
 public:
  explicit BasicNegamax(Breadth breadth = Breadth::full, const Sight& sight = {},
                        int table_index_bits = EstimateTable::max_index_bits)
      : breadth_(breadth), sight_(sight), table_(table_index_bits) {}

  // Exact if it lies between alpha and beta, and otherwise a bound. Empty if node_count() reached
  // `node_limit` first; the table keeps the work done. A win on the move past the horizon is seen too.
  std::optional<Estimate> search(const Position& position, int depth, Estimate alpha, Estimate beta,
                                 std::int64_t node_limit);

  std::int64_t node_count() const { return node_count_; }

 private:
  struct Choice {
    int points = -Estimate::limit_points;
    int column = 0;
  };

  int visit(const Position& position, int depth, int alpha, int beta);
  int visit_frontier(const Position& position, Bitboard moves, int beta);
  Choice visit_moves(const Position& position, Bitboard moves, int table_column, int depth, int alpha,
                     int beta);
  int visit_child(const Position& child, int place, int depth, int alpha, int beta);
  void remember_killer(const Position& position, int column);

  Breadth breadth_;
  Sight sight_;
  EstimateTable table_;
  // By disc count, the last two cells whose move refuted a position.
  std::array<std::array<Bitboard, 2>, cell_count> killers_{};
  std::int64_t node_count_ = 0;
  std::int64_t node_limit_ = 0;
  bool interrupted_ = false;
};

extern template class BasicNegamax<FullSight>;
extern template class BasicNegamax<PartialSight>;
using Negamax = BasicNegamax<FullSight>;

}  // namespace connect4
