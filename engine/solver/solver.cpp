#include <connect4/solver/branch.h>
#include <connect4/solver/solver.h>
#include <connect4/solver/thread_pool.h>

#include <algorithm>
#include <cassert>
#include <utility>

namespace connect4 {
namespace {

struct Bounds {
  int lower = -Score::limit;
  int upper = Score::limit;
};

Bounds exactly(Score score) { return {score.value(), score.value()}; }

}  // namespace

// Narrows a position's score down by null-window searches.
class Solver::Driver {
 public:
  explicit Driver(const SolverOptions& options)
      : pool(std::clamp(options.threads, 1, SolverOptions::max_threads),
             static_cast<std::size_t>(
                 std::clamp(options.table_mb, SolverOptions::min_table_mb, SolverOptions::max_table_mb))
                 << 20) {}

  // The score, or `low` or `high` if it lies beyond them.
  std::optional<int> score_within(const Position& position, int low, int high, Budget& budget) {
    assert(low < high);
    const Bounds known = known_bounds(position);
    int lower = std::clamp(known.lower, low, high);
    int upper = std::clamp(known.upper, low, high);
    const auto root = solving::Node::of(position);
    // Ask first whether the first player wins, and from then on test each bound as it is found (MTD(f)).
    int alpha = position.mover() == Side::first ? 0 : -1;
    while (lower < upper) {
      alpha = std::clamp(alpha, lower, upper - 1);
      const int bound = pool.test(root, alpha, budget);
      if (bound == solving::undecided) return std::nullopt;
      (bound > alpha ? lower : upper) = std::clamp(bound, lower, upper);
    }
    return lower;
  }

  std::optional<Book> book;
  std::optional<Weights> weights;
  solving::ThreadPool pool;

 private:
  Bounds known_bounds(const Position& position) const {
    const int discs = position.disc_count();
    if (position.winning_discs() != 0) return exactly(-Score::win_now(discs - 1));
    if (discs == cell_count) return exactly(Score(0));
    if (position.winning_moves() != 0) return exactly(Score::win_now(discs));
    if (!book || discs > Book::max_disc_count + 1) return {};
    if (const auto score = book->find(position)) return exactly(*score);
    return {.lower = book->lower_bound(position).value()};
  }
};

Solver::Solver(SolverOptions options) : driver_(std::make_unique<Driver>(options)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

void Solver::set_book(std::optional<Book> book) {
  driver_->book = std::move(book);
  driver_->pool.set_book(driver_->book ? &*driver_->book : nullptr);
}

void Solver::set_weights(std::optional<Weights> weights) {
  driver_->pool.set_networks(weights ? &weights->networks() : nullptr);
  driver_->weights = std::move(weights);
}

void Solver::clear() { driver_->pool.clear(); }
std::uint64_t Solver::node_count() const { return driver_->pool.node_count(); }

std::optional<Score> Solver::solve(const Position& position, Budget& budget, Precision precision) {
  const int limit = precision == Precision::weak ? 1 : Score::limit;
  const auto score = driver_->score_within(position, -limit, limit, budget);
  if (!score) return std::nullopt;
  return Score(*score);
}

std::optional<bool> Solver::is_at_least(const Position& position, Score score, Budget& budget) {
  const auto reached = driver_->score_within(position, score.value() - 1, score.value(), budget);
  if (!reached) return std::nullopt;
  return *reached == score.value();
}

std::optional<Score> Solver::solve_column(const Position& position, int column, Budget& budget,
                                          Precision precision) {
  assert(position.has_room(column));
  const auto reply = solve(position.after(column), budget, precision);
  if (!reply) return std::nullopt;
  return -*reply;
}

std::optional<bool> Solver::column_reaches(const Position& position, int column, Score score,
                                           Budget& budget) {
  assert(position.has_room(column));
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
  const auto score = solve(position, unlimited, precision);
  assert(score);
  return *score;
}

ColumnScores Solver::analyze(const Position& position, Precision precision) {
  Budget unlimited;
  ColumnScores scores;
  analyze(position, scores, unlimited, precision);
  return scores;
}

}  // namespace connect4
