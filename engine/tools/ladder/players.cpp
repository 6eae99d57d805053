#include "players.h"

#include <connect4/coach/computer_move.h>
#include <connect4/search/line_set.h>
#include <connect4/shipped/shipped.h>

#include <algorithm>
#include <limits>
#include <map>
#include <memory>

namespace connect4 {
namespace {

constexpr int win_points = 100'000;

int open_line_points(Bitboard discs, Bitboard opponent_discs) {
  int points = 0;
  for (const int step : directions) {
    const DiscCounts counts = count_discs(discs, four_starts(all_cells ^ opponent_discs, step), step);
    points += 2 * std::popcount(counts.twos()) + 5 * std::popcount(counts.threes());
  }
  return points + 3 * std::popcount(discs & column_cells(centre_out[0]));
}

int alpha_beta(const Position& position, int plies, int alpha, int beta) {
  if (position.winning_discs() != 0) return -win_points - 100 * plies;
  if (position.playable() == 0) return 0;
  if (plies == 0) {
    return open_line_points(position.mover_discs(), position.opponent_discs()) -
           open_line_points(position.opponent_discs(), position.mover_discs());
  }
  for (const int column : centre_out) {
    if (!position.has_room(column) || alpha >= beta) continue;
    alpha = std::max(alpha, -alpha_beta(position.after(column), plies - 1, -beta, -alpha));
  }
  return alpha;
}

// 1, 0 or -1 for the side that has just moved.
int random_playout(Position position, Random& random) {
  int sign = 1;
  while (!position.is_over()) {
    const int column = random.below(column_count);
    if (!position.has_room(column)) continue;
    position = position.after(column);
    sign = -sign;
  }
  return position.winning_discs() != 0 ? sign : 0;
}

// Plays the column that leads to the position of most worth.
Player greedy_player(const std::function<int(const Position&, Random&)>& worth_of) {
  return [worth_of](const Record& record, Random& random) {
    std::array<int, column_count> worths{};
    for (int column = 0; column < column_count; ++column) {
      worths[column] = record.can_play(column) ? worth_of(record.position().after(column), random)
                                               : std::numeric_limits<int>::min();
    }
    return std::ranges::max(centre_out, {}, [&](int column) { return worths[column]; });
  };
}

// Hard's search always comes to the same columns, so a position that comes again is not searched again.
Player hard_player(const std::shared_ptr<Solver>& solver) {
  const auto known = std::make_shared<std::map<std::uint64_t, std::bitset<column_count>>>();
  return [solver, known](const Record& record, Random& random) {
    auto& columns = (*known)[record.position().key()];
    if (columns.none()) {
      ComputerMove move(record, Level::hard, 0);
      Budget unlimited;
      move.choose(*solver, unlimited);
      columns = move.equals();
    }
    return random_column(columns, random);
  };
}

}  // namespace

Player level_player(Level level) {
  const auto solver = std::make_shared<Solver>(shipped_solver());
  if (level == Level::hard) return hard_player(solver);
  return [solver, level](const Record& record, Random& random) {
    return computer_move(*solver, record, level, random.next());
  };
}

Player random_player() {
  return [](const Record& /*record*/, Random& random) { return random.below(column_count); };
}

Player fixed_depth_player(int plies, int slip_percent) {
  const Player careful = greedy_player([plies](const Position& position, Random& random) {
    return random.below(12) - alpha_beta(position, plies - 1, -2 * win_points, 2 * win_points);
  });
  return [careful, slip_percent](const Record& record, Random& random) {
    return random.chance(slip_percent) ? random.below(column_count) : careful(record, random);
  };
}

Player monte_carlo_player(int playout_count) {
  return greedy_player([playout_count](const Position& position, Random& random) {
    int total = 0;
    for (int playout = 0; playout < playout_count; ++playout) total += random_playout(position, random);
    return total;
  });
}

}  // namespace connect4
