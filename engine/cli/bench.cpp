#include "bench.h"

#include <connect4/game/record.h>
#include <connect4/game/simple_players.h>
#include <connect4/search/timed_search.h>

#include <chrono>
#include <string>

#include "input_lines.h"
#include "json.h"

namespace connect4::cli {
namespace {

constexpr int position_count = 24;
// Past the book, so that having it changes nothing.
constexpr int disc_count = Book::max_disc_count + 1;
constexpr SearchLimits search_limits{.depth = 12};

std::vector<Position> workload() {
  std::vector<Position> positions;
  Random random(1);
  while (positions.size() < position_count) {
    Record record;
    while (record.size() < disc_count && !record.is_over()) record.play(easy_move(record.position(), random));
    if (!record.is_over()) positions.push_back(record.position());
  }
  return positions;
}

std::int64_t search_nodes(const Position& position) {
  TimedSearch search(position, search_limits);
  while (!search.is_done()) search.run_slice();
  return search.node_count();
}

}  // namespace

void run_bench(const Options& options, Solver& solver) {
  const std::vector<Position> positions = workload();
  const auto start = std::chrono::steady_clock::now();
  std::uint64_t nodes = 0;
  for (const Position& position : positions) {
    nodes += search_nodes(position);
    solver.analyze(position);
  }
  nodes += solver.node_count();
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;

  const std::string count = std::to_string(nodes);
  const std::string time_ms = std::to_string(static_cast<std::int64_t>(1000 * seconds.count()));
  const std::string speed =
      std::to_string(static_cast<std::int64_t>(static_cast<double>(nodes) / seconds.count()));
  write_line(options.json ? json::object({json::member("nodes", count), json::member("milliseconds", time_ms),
                                          json::member("nodes_per_second", speed)})
                          : "nodes " + count + "\nmilliseconds " + time_ms + "\nnodes/second " + speed);
}

}  // namespace connect4::cli
