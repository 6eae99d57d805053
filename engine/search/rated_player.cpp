#include <connect4/search/negamax.h>
#include <connect4/search/rated_player.h>

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <functional>
#include <optional>
#include <vector>

namespace connect4 {
namespace {

using Search = BasicNegamax<PartialSight>;

// Judged by parity, the first moves would nearly always be the same, and one prepared line would do well
// against every game.
constexpr int min_discs_for_parity = 4;

struct Candidate {
  int column = 0;
  // What the player adds to the column's worth on this turn, unless it sees a forced result.
  int bias_points = 0;
};

// About a bucket a node, up to half a megabyte.
int table_index_bits(int effort_nodes) {
  return std::min(static_cast<int>(std::bit_width(static_cast<unsigned>(effort_nodes))), 15);
}

// Small errors are likelier than large ones, and none exceeds the bound.
int draw_noise(int bound, Random& random) {
  const int up = random.below(bound + 1);
  return up - random.below(bound + 1);
}

// Favourite first, and among equals the one nearest the centre.
std::vector<Candidate> candidates_among(Bitboard moves, Bitboard last_disc, const Habits& habits,
                                        Random& random) {
  std::vector<Candidate> candidates;
  for (const int column : centre_out) {
    if ((moves & column_cells(column)) == 0) continue;
    const bool is_near = last_disc != 0 && std::abs(column - column_of(last_disc)) <= 1;
    const int bias_points = draw_noise(habits.noise_points, random) + (is_near ? habits.pull_points : 0);
    const auto place =
        std::ranges::upper_bound(candidates, bias_points, std::greater{}, &Candidate::bias_points);
    candidates.insert(place, {column, bias_points});
  }
  return candidates;
}

// A player who sees a four takes it or blocks it without further thought, even if the game is lost anyway.
Bitboard moves_to_consider(const Position& position, const PartialSight& sight) {
  if (const Bitboard wins = sight.mover_threats(position) & position.playable()) return wins;
  if (const Bitboard blocks = sight.opponent_threats(position) & position.playable()) return blocks;
  return position.playable();
}

// Brings the best candidate to the front and returns its worth. Empty if the nodes ran out first.
std::optional<Estimate> choose_at_depth(Search& search, const Position& position, int depth,
                                        std::vector<Candidate>& candidates) {
  Estimate best{-Estimate::limit_points};
  for (auto candidate = candidates.begin(); candidate != candidates.end(); ++candidate) {
    const int to_beat = best.is_forced() ? best.points : best.points - candidate->bias_points;
    const auto reply = search.search(position.after(candidate->column), depth - 1, {-Estimate::limit_points},
                                     {-to_beat}, rated_node_limit);
    if (!reply) return std::nullopt;
    if (-reply->points <= to_beat) continue;
    best = {-reply->points + (reply->is_forced() ? 0 : candidate->bias_points)};
    std::rotate(candidates.begin(), candidate, candidate + 1);
  }
  return best;
}

}  // namespace

RatedMove rated_move(const Position& position, Bitboard last_disc, const Habits& habits, Random& random) {
  assert(!position.is_over());
  PartialSight sight = glance(position, last_disc, habits.oversight, random);
  if (position.disc_count() >= min_discs_for_parity && random.chance(habits.parity_percent))
    sight.heed_parity();
  auto candidates = candidates_among(moves_to_consider(position, sight), last_disc, habits, random);
  if (candidates.size() == 1) return {.column = candidates[0].column, .depth = 1};

  // Some turns get more thought than others, which also makes strength rise smoothly with effort.
  const int effort_nodes = random.below(2 * habits.effort_nodes + 1);
  Search search(Breadth::selective, sight, table_index_bits(effort_nodes));
  int depth = 0;
  while (const auto best = choose_at_depth(search, position, depth + 1, candidates)) {
    ++depth;
    const bool sees_the_end = best->is_forced() || position.disc_count() + depth == cell_count;
    if (sees_the_end || search.node_count() >= effort_nodes) break;
  }
  return {.column = candidates[0].column, .depth = depth, .node_count = search.node_count()};
}

}  // namespace connect4
