#include <connect4/solver/branch.h>
#include <connect4/solver/solver.h>
#include <connect4/solver/team.h>

#include <algorithm>
#include <utility>

namespace connect4 {
namespace {

using solving::Bounds;

Bounds exactly(Score score) { return {score.value(), score.value()}; }

// A position scores no better for the player who moved into it than the one he moved from.
int lower_bound_from_parents(const Book& book, const Position& position) {
  int lower = -Score::limit;
  const Bitboard top_discs = position.opponent_discs() & ~(position.occupied() >> 1);
  for (Bitboard rest = top_discs; rest != 0; rest &= rest - 1) {
    const Bitboard disc = solving::lowest_cell(rest);
    const auto score = book.find({position.opponent_discs() ^ disc, position.occupied() ^ disc});
    if (score) lower = std::max(lower, -score->value());
  }
  return lower;
}

}  // namespace

// Narrows a position's score down by null-window searches.
class Solver::Prover {
 public:
  explicit Prover(const SolverOptions& options)
      : team(std::clamp(options.threads, 1, SolverOptions::max_threads),
             static_cast<std::size_t>(
                 std::clamp(options.table_mb, SolverOptions::min_table_mb, SolverOptions::max_table_mb))
                 << 20) {}

  // The score, or `low` or `high` if it lies beyond them.
  std::optional<int> score_within(const Position& position, int low, int high, Budget& budget) {
    const Bounds known = known_bounds(position);
    int lower = std::clamp(known.lower, low, high);
    int upper = std::clamp(known.upper, low, high);
    const auto root = solving::Node::of(position);
    // Ask first whether the first player wins, and from then on test each bound as it is found (MTD(f)).
    int bar = position.mover() == Side::first ? 0 : -1;
    while (lower < upper) {
      bar = std::clamp(bar, lower, upper - 1);
      const int bound = team.test(root, bar, budget);
      if (bound == solving::undecided) return std::nullopt;
      (bound > bar ? lower : upper) = std::clamp(bound, lower, upper);
    }
    return lower;
  }

  std::optional<Book> book;
  std::optional<Weights> weights;
  solving::Team team;

 private:
  Bounds known_bounds(const Position& position) const {
    const int discs = position.disc_count();
    if (position.winning_discs() != 0) return exactly(-Score::win_now(discs - 1));
    if (discs == cell_count) return exactly(Score(0));
    if (position.winning_moves() != 0) return exactly(Score::win_now(discs));
    if (!book || discs > Book::max_disc_count + 1) return {};
    if (const auto score = book->find(position)) return exactly(*score);
    return {.lower = lower_bound_from_parents(*book, position)};
  }
};

Solver::Solver(SolverOptions options) : prover_(std::make_unique<Prover>(options)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

void Solver::set_book(std::optional<Book> book) { prover_->book = std::move(book); }

void Solver::set_weights(std::optional<Weights> weights) {
  prover_->team.set_networks(weights ? &weights->networks() : nullptr);
  prover_->weights = std::move(weights);
}

void Solver::clear() { prover_->team.clear(); }
std::uint64_t Solver::node_count() const { return prover_->team.node_count(); }

std::optional<Score> Solver::solve(const Position& position, Budget& budget, Precision precision) {
  const int limit = precision == Precision::weak ? 1 : Score::limit;
  const auto score = prover_->score_within(position, -limit, limit, budget);
  if (!score) return std::nullopt;
  return Score(*score);
}

std::optional<bool> Solver::is_at_least(const Position& position, Score score, Budget& budget) {
  const auto reached = prover_->score_within(position, score.value() - 1, score.value(), budget);
  if (!reached) return std::nullopt;
  return *reached == score.value();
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
