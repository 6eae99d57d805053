// The move that the computer makes at each strength.
#pragma once

#include <connect4/coach/perfect_move.h>
#include <connect4/game/level.h>
#include <connect4/game/position.h>
#include <connect4/game/random.h>
#include <connect4/game/record.h>
#include <connect4/search/timed_search.h>
#include <connect4/solver/solver.h>

#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>

namespace connect4 {

// From here on the solver is quick without its book or its weights, and Hard plays by it.
inline constexpr int late_game_discs = 14;

// One turn's thinking. The same game, strength and seed give the same column.
class ComputerMove {
 public:
  // The game must not be over.
  ComputerMove(const Record& record, Strength strength, std::uint64_t seed);
  // A rated player attends to the last disc. Given only a position, it takes any that may have been the last.
  ComputerMove(const Position& position, Strength strength, std::uint64_t seed);

  // Empty if the budget ran out first. Calling again carries on.
  std::optional<int> choose(Solver& solver, Budget& budget);

  // The columns that Hard drew its choice from, each as likely. They do not depend on the seed.
  std::bitset<column_count> equals() const { return equals_; }
  // Of the timed search or the rated player. The solver counts its own.
  std::int64_t node_count() const { return search_ ? search_->node_count() : rated_node_count_; }

 private:
  bool run_search(const SearchLimits& limits, Budget& budget);
  int draw_from(std::bitset<column_count> columns);
  int rated();
  std::optional<int> medium(Budget& budget);
  std::optional<int> hard(Solver& solver, Budget& budget);

  Position position_;
  Bitboard last_disc_ = 0;
  Strength strength_;
  std::uint64_t seed_;
  Random random_;
  std::unique_ptr<TimedSearch> search_;
  std::int64_t rated_node_count_ = 0;
  std::optional<PerfectMove> perfect_;
  std::bitset<column_count> equals_;
};

// One of a set that is not empty.
int random_column(std::bitset<column_count> columns, Random& random);

// Without a limit.
int computer_move(Solver& solver, const Record& record, Strength strength, std::uint64_t seed);
int computer_move(Solver& solver, const Position& position, Strength strength, std::uint64_t seed);

}  // namespace connect4
