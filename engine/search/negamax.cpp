#include <connect4/game/threats.h>
#include <connect4/search/negamax.h>

#include <algorithm>

namespace connect4 {
namespace {

constexpr int moves_at_full_depth = 2;
constexpr int min_depth_to_reduce = 4;
// An even number, because the evaluation favours whoever moved last.
constexpr int reduction = 2;

bool decides(const EstimateTable::Entry& entry, int depth, int alpha, int beta) {
  if (static_cast<int>(entry.depth) < depth) return false;
  return entry.bound == EstimateTable::exact ||
         (entry.bound == EstimateTable::lower && entry.points >= beta) ||
         (entry.bound == EstimateTable::upper && entry.points <= alpha);
}

EstimateTable::Bound bound_of(int points, int alpha, int beta) {
  if (points <= alpha) return EstimateTable::upper;
  return points >= beta ? EstimateTable::lower : EstimateTable::exact;
}

}  // namespace

template <typename Sight>
std::optional<Estimate> BasicNegamax<Sight>::search(const Position& position, int depth, Estimate alpha,
                                                    Estimate beta, std::int64_t node_limit) {
  if (sight_.is_lost(position)) return Estimate{-Estimate::win_now(position.disc_count() - 1).points};
  if ((sight_.mover_threats(position) & position.playable()) != 0)
    return Estimate::win_now(position.disc_count());
  node_limit_ = node_limit;
  interrupted_ = false;
  const int points = visit(position, depth, alpha.points, beta.points);
  if (interrupted_) return std::nullopt;
  return Estimate{points};
}

// Only safe moves are searched, so the mover here never has a win at once.
template <typename Sight>
int BasicNegamax<Sight>::visit(const Position& position, int depth, int alpha, int beta) {
  ++node_count_;
  depth = std::min(depth, cell_count - position.disc_count());
  if (depth == 0) return sight_.evaluate(position).points;
  if (depth > 1) table_.prefetch(position);
  const Bitboard moves = safe_moves(position.playable(), sight_.opponent_threats(position));
  if (moves == 0) return -Estimate::win_now(position.disc_count() + 1).points;
  if (breadth_ == Breadth::selective && std::has_single_bit(moves)) {
    return -visit(position.after(column_of(moves)), depth, -beta, -alpha);
  }
  if (depth == 1) return visit_frontier(position, moves, beta);

  const EstimateTable::Entry entry = table_.find(position);
  if (decides(entry, depth, alpha, beta)) return static_cast<int>(entry.points);
  interrupted_ = node_count_ >= node_limit_;
  if (interrupted_) return 0;

  const int table_column = entry.bound == EstimateTable::none ? column_count : static_cast<int>(entry.column);
  const Choice best = visit_moves(position, moves, table_column, depth, alpha, beta);
  if (!interrupted_)
    table_.store(position, depth, best.points, bound_of(best.points, alpha, beta), best.column);
  return best.points;
}

// One move from the horizon, evaluating costs less than a look at the table.
template <typename Sight>
int BasicNegamax<Sight>::visit_frontier(const Position& position, Bitboard moves, int beta) {
  int best = -Estimate::limit_points;
  for (const int column : centre_out) {
    if ((moves & column_cells(column)) == 0) continue;
    ++node_count_;
    best = std::max(best, -sight_.evaluate(position.after(column)).points);
    if (best >= beta) break;
  }
  return best;
}

template <typename Sight>
typename BasicNegamax<Sight>::Choice BasicNegamax<Sight>::visit_moves(const Position& position,
                                                                      Bitboard moves, int table_column,
                                                                      int depth, int alpha, int beta) {
  const auto& killers = killers_[position.disc_count()];
  std::array<Bitboard, 3 + column_count> order = {column_cells(table_column), killers[0], killers[1]};
  std::ranges::transform(centre_out, order.begin() + 3, column_cells);

  Choice best;
  int place = 0;
  for (const Bitboard cells : order) {
    if ((moves & cells) == 0) continue;
    const int column = column_of(cells);
    moves &= ~cells;
    const int points = visit_child(position.after(column), place++, depth - 1, alpha, beta);
    if (interrupted_) break;
    if (points > best.points) best = {points, column};
    alpha = std::max(alpha, points);
    if (alpha >= beta) {
      remember_killer(position, column);
      break;
    }
  }
  return best;
}

// The first move is usually best. The others must pass cheaper tests before they get a full search.
template <typename Sight>
int BasicNegamax<Sight>::visit_child(const Position& child, int place, int depth, int alpha, int beta) {
  const bool may_reduce = breadth_ == Breadth::selective && place >= moves_at_full_depth &&
                          depth >= min_depth_to_reduce && !Estimate{alpha}.is_forced();
  if (may_reduce && (sight_.opponent_threats(child) & child.playable()) == 0) {
    const int points = -visit(child, depth - reduction, -alpha - 1, -alpha);
    if (interrupted_ || points <= alpha) return points;
  }
  if (place > 0) {
    const int points = -visit(child, depth, -alpha - 1, -alpha);
    if (interrupted_ || points <= alpha || points >= beta) return points;
  }
  return -visit(child, depth, -beta, -alpha);
}

template <typename Sight>
void BasicNegamax<Sight>::remember_killer(const Position& position, int column) {
  auto& killers = killers_[position.disc_count()];
  const Bitboard cell = position.landing_cell(column);
  if (killers[0] != cell) killers = {cell, killers[0]};
}

template class BasicNegamax<FullSight>;
template class BasicNegamax<PartialSight>;

}  // namespace connect4
