// A player of any strength from a small child's up, who errs as people do: it overlooks lines, looks only so
// far, and misjudges what it sees. The model follows van Opheusden and others, Nature 618 (2023).
#pragma once

#include <connect4/game/position.h>
#include <connect4/game/random.h>
#include <connect4/search/attention.h>

#include <cstdint>

namespace connect4 {

struct Habits {
  Oversight oversight;
  // It looks a ply further as long as it has seen fewer positions than about this.
  int effort_nodes = 0;
  // The most by which it overrates or underrates a column, in the evaluation's points.
  int noise_points = 0;
  // By how much it overrates the column of the last disc and its two neighbours.
  int pull_points = 0;
  // On how many of its turns it judges threats by their rows.
  int parity_percent = 0;
};

// No move takes many more, whatever the habits. This bounds the time without a clock, which would make play
// depend on the device.
inline constexpr std::int64_t rated_node_limit = 600'000;

struct RatedMove {
  int column = 0;
  // The plies that it looked ahead, not counting forced ones.
  int depth = 0;
  std::int64_t node_count = 0;
};

// The game must not be over. `last_disc` is empty if there is none.
RatedMove rated_move(const Position& position, Bitboard last_disc, const Habits& habits, Random& random);

}  // namespace connect4
