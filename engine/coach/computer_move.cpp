#include <connect4/coach/computer_move.h>
#include <connect4/game/simple_players.h>
#include <connect4/search/rungs.h>

#include <algorithm>

namespace connect4 {
namespace {

// Each clock leaves room for a last slice and the reply, within 800 ms and 2.5 s.
constexpr SearchLimits medium_limits{.depth = 7, .budget_ms = 700, .margin_points = 7};
constexpr SearchLimits hard_limits{
    .nodes = 45'000'000, .budget_ms = 2300, .margin_points = 1, .breadth = Breadth::selective};
constexpr int runner_up_percent = 18;

// The best column, and those so close behind that the search cannot tell them from it.
std::bitset<column_count> near_best(const std::vector<RankedColumn>& ranking, int margin_points) {
  const Estimate best = ranking[0].estimate;
  std::bitset<column_count> columns;
  for (const auto& [column, estimate] : ranking) {
    columns[column] = best.points - estimate.points <= (best.is_forced() ? 0 : margin_points);
  }
  return columns;
}

// When every move loses at once, blocking one of the fours still looks like trying.
std::bitset<column_count> blocks_first(const Position& position, std::bitset<column_count> columns) {
  std::bitset<column_count> blocks;
  for (int column = 0; column < column_count; ++column) {
    blocks[column] = columns[column] && (position.blocking_moves() & column_cells(column)) != 0;
  }
  return blocks.any() ? blocks : columns;
}

// One of the opponent's discs with none on top, or nothing if there is none.
Bitboard guess_last_disc(const Position& position, Random& random) {
  const Bitboard tops = position.opponent_discs() & ~(position.occupied() >> 1);
  std::bitset<column_count> columns;
  for (int column = 0; column < column_count; ++column) columns[column] = (tops & column_cells(column)) != 0;
  return columns.any() ? tops & column_cells(random_column(columns, random)) : 0;
}

}  // namespace

ComputerMove::ComputerMove(const Record& record, Strength strength, std::uint64_t seed)
    : ComputerMove(record.position(), strength, seed) {
  last_disc_ = record.last_disc();
}

ComputerMove::ComputerMove(const Position& position, Strength strength, std::uint64_t seed)
    : position_(position), strength_(strength), seed_(seed), random_(Random::for_key(seed, position.key())) {}

std::optional<int> ComputerMove::choose(Solver& solver, Budget& budget) {
  if (const auto column = simple_move(position_, strength_, seed_)) return column;
  if (!strength_.level()) return rated();
  if (strength_ == Level::medium) return medium(budget);
  if (strength_ == Level::hard) return hard(solver, budget);
  if (!perfect_) perfect_.emplace(position_, random_);
  return perfect_->choose(solver, budget);
}

bool ComputerMove::run_search(const SearchLimits& limits, Budget& budget) {
  if (!search_) search_ = std::make_unique<TimedSearch>(position_, limits);
  while (!search_->is_done() && !budget.is_spent()) {
    search_->run_slice();
    budget.nodes -= TimedSearch::slice_nodes;
  }
  return search_->is_done();
}

int ComputerMove::draw_from(std::bitset<column_count> columns) {
  equals_ = columns;
  return random_column(columns, random_);
}

// It is over too soon to need slices.
int ComputerMove::rated() {
  const Bitboard last_disc = last_disc_ != 0 ? last_disc_ : guess_last_disc(position_, random_);
  const RatedMove move = rated_move(position_, last_disc, habits_at(rating_of(strength_)), random_);
  rated_node_count_ = move.node_count;
  return move.column;
}

std::optional<int> ComputerMove::medium(Budget& budget) {
  if (!run_search(medium_limits, budget)) return std::nullopt;
  const auto& ranking = search_->ranking();
  const auto close = blocks_first(position_, near_best(ranking, medium_limits.margin_points));
  const auto best =
      std::ranges::find_if(ranking, [&](const RankedColumn& ranked) { return close[ranked.column]; });
  const bool may_stray = close.count() > 1 && !best->estimate.is_forced();
  return may_stray && random_.chance(runner_up_percent) ? ranking[1].column : best->column;
}

std::optional<int> ComputerMove::hard(Solver& solver, Budget& budget) {
  if (position_.disc_count() == 0) return draw_from(1U << centre_out[0]);
  if (position_.disc_count() >= late_game_discs) {
    const auto best = solver.best_columns(position_, budget);
    if (!best) return std::nullopt;
    return draw_from(blocks_first(position_, best->columns));
  }
  if (!run_search(hard_limits, budget)) return std::nullopt;
  return draw_from(blocks_first(position_, near_best(search_->ranking(), hard_limits.margin_points)));
}

int random_column(std::bitset<column_count> columns, Random& random) {
  int left = random.below(static_cast<int>(columns.count()));
  int column = 0;
  while (!columns[column] || left-- > 0) ++column;
  return column;
}

int computer_move(Solver& solver, const Record& record, Strength strength, std::uint64_t seed) {
  Budget unlimited;
  return ComputerMove(record, strength, seed).choose(solver, unlimited).value();
}

int computer_move(Solver& solver, const Position& position, Strength strength, std::uint64_t seed) {
  Budget unlimited;
  return ComputerMove(position, strength, seed).choose(solver, unlimited).value();
}

}  // namespace connect4
