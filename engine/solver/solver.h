// The exact value of any position and of its columns.
#pragma once

#include <connect4/game/position.h>
#include <connect4/game/score.h>
#include <connect4/solver/book.h>
#include <connect4/solver/budget.h>
#include <connect4/solver/weights.h>

#include <bitset>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

namespace connect4 {

struct SolverOptions {
  static constexpr int min_table_mb = 1;
  static constexpr int max_table_mb = 1024;
  static constexpr int max_threads = 64;

  // An upper limit: the table takes the largest size that suits it. Both are clamped to their range.
  int table_mb = 16;
  // Counting the caller's. A build without threads always uses one.
  int threads = 1;
};

enum class Precision : std::uint8_t {
  exact,
  weak,  // Win, draw or loss alone, as scores of 1, 0 and -1.
};

struct BestColumns {
  Score score{};
  std::bitset<column_count> columns{};
};

// A question gets no answer if its budget runs out first. What was proved is kept, so asking again
// with a new budget carries on. One thread at a time may call a Solver.
class Solver {
 public:
  explicit Solver(SolverOptions options = {});
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  // Both are optional, and only make answers come sooner.
  void set_book(std::optional<Book> book);
  void set_weights(std::optional<Weights> weights);

  // Forgets everything proved so far.
  void clear();
  // Of all threads, since construction.
  std::uint64_t node_count() const;

  // These two also take a finished game.
  std::optional<Score> solve(const Position& position, Budget& budget,
                             Precision precision = Precision::exact);
  // Cheaper than solve().
  std::optional<bool> is_at_least(const Position& position, Score score, Budget& budget);

  // The mover's score for playing a column that has room.
  std::optional<Score> solve_column(const Position& position, int column, Budget& budget,
                                    Precision precision = Precision::exact);
  // Whether playing a column that has room scores `score` or better. Cheaper than solve_column().
  std::optional<bool> column_reaches(const Position& position, int column, Score score, Budget& budget);
  // Every column that keeps the position's score. Cheaper than analyze().
  std::optional<BestColumns> best_columns(const Position& position, Budget& budget);

  // Fills in the columns that `scores` lacks, calling `on_column` on the caller's thread after each.
  // Returns whether all are known.
  bool analyze(const Position& position, ColumnScores& scores, Budget& budget,
               Precision precision = Precision::exact, const std::function<void(int column)>& on_column = {});

  // Without a limit.
  Score solve(const Position& position, Precision precision = Precision::exact);
  ColumnScores analyze(const Position& position, Precision precision = Precision::exact);

 private:
  class Driver;
  std::unique_ptr<Driver> driver_;
};

}  // namespace connect4
