#include <connect4/solver/solver.h>

#include <algorithm>
#include <vector>

namespace connect4 {

Parsed<Book> Book::parse(std::span<const std::uint8_t>) { return Refusal{"the opening book is damaged"}; }
std::optional<Score> Book::find(const Position&) const { return std::nullopt; }
Parsed<Weights> Weights::parse(std::span<const std::uint8_t>) { return Refusal{"the weights are damaged"}; }

class Solver::Prover {
 public:
  std::vector<std::uint64_t> table = std::vector<std::uint64_t>(1000003);
  std::uint64_t nodes = 0;

  std::optional<bool> above(const Position& position, int bar, Budget& budget) {
    const int discs = position.disc_count();
    if (position.winning_discs() != 0) return -Score::win_now(discs - 1).value() > bar;
    if (discs == cell_count) return 0 > bar;
    if (position.winning_moves() != 0) return Score::win_now(discs).value() > bar;
    if (Score::win_now(discs + 2).value() <= bar) return false;
    if (-Score::win_now(discs + 1).value() > bar) return true;
    std::uint64_t& entry = table[position.key() % table.size()];
    const int bound = static_cast<int>(entry & 63) - 32;
    if (entry >> 8 == position.key() && ((entry & 64) != 0) == (bound > bar)) return bound > bar;
    if (budget.is_spent()) return std::nullopt;
    --budget.nodes;
    ++nodes;
    const Bitboard blocks = position.blocking_moves();
    const Bitboard moves = (blocks != 0 ? blocks : position.playable()) & ~(position.opponent_threats() >> 1);
    std::array<int, column_count> ranks{};
    for (int index = 0; index < column_count; ++index) {
      const int column = centre_out[index];
      ranks[index] = index - 8 * std::popcount(position.after(column).opponent_threats()) + 800;
    }
    std::ranges::sort(ranks);
    bool found = false;
    for (const int rank : ranks) {
      const int column = centre_out[rank % 8];
      if (found || (moves & column_cells(column)) == 0) continue;
      const auto reply = above(position.after(column), -bar - 1, budget);
      if (!reply) return std::nullopt;
      found = !*reply;
    }
    entry = position.key() << 8 | static_cast<std::uint64_t>(found ? bar + 97 : bar + 32);
    return found;
  }
};

Solver::Solver(SolverOptions) : prover_(std::make_unique<Prover>()) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

void Solver::set_book(std::optional<Book>) {}
void Solver::set_weights(std::optional<Weights>) {}
void Solver::clear() { std::ranges::fill(prover_->table, 0); }
std::uint64_t Solver::node_count() const { return prover_->nodes; }

std::optional<bool> Solver::is_at_least(const Position& position, Score score, Budget& budget) {
  return prover_->above(position, score.value() - 1, budget);
}

std::optional<Score> Solver::solve(const Position& position, Budget& budget, Precision precision) {
  int high = precision == Precision::weak ? 1 : Score::limit;
  int low = -high;
  while (low < high) {
    const int bar = low + (high - low) / 2;
    const auto above = prover_->above(position, bar, budget);
    if (!above) return std::nullopt;
    (*above ? low : high) = *above ? bar + 1 : bar;
  }
  return Score(low);
}

std::optional<Score> Solver::solve_column(const Position& position, int column, Budget& budget,
                                          Precision precision) {
  const auto reply = solve(position.after(column), budget, precision);
  if (!reply) return std::nullopt;
  return -*reply;
}

std::optional<bool> Solver::column_reaches(const Position& position, int column, Score score,
                                           Budget& budget) {
  const auto refuted = is_at_least(position.after(column), Score(1 - score.value()), budget);
  if (!refuted) return std::nullopt;
  return !*refuted;
}

std::optional<BestColumns> Solver::best_columns(const Position& position, Budget& budget) {
  const auto score = solve(position, budget);
  if (!score) return std::nullopt;
  BestColumns best{.score = *score};
  for (const int column : centre_out) {
    if (!position.has_room(column)) continue;
    const auto reaches = column_reaches(position, column, *score, budget);
    if (!reaches) return std::nullopt;
    best.columns[column] = *reaches;
  }
  return best;
}

bool Solver::analyze(const Position& position, ColumnScores& scores, Budget& budget, Precision precision,
                     const std::function<void(int column)>& on_column) {
  for (const int column : centre_out) {
    if (scores[column] || !position.has_room(column)) continue;
    scores[column] = solve_column(position, column, budget, precision);
    if (!scores[column]) return false;
    if (on_column) on_column(column);
  }
  return true;
}

Score Solver::solve(const Position& position, Precision precision) {
  Budget unlimited;
  return solve(position, unlimited, precision).value_or(Score());
}

ColumnScores Solver::analyze(const Position& position, Precision precision) {
  Budget unlimited;
  ColumnScores scores;
  analyze(position, scores, unlimited, precision);
  return scores;
}

}  // namespace connect4
