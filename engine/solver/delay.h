// A proof that the mover cannot win soon enough to score above alpha, though he may well win later.
//
// The opponent, here the defender, picks a few key cells such that each of the mover's lines holds one.
// He never plays directly under a key, and when the mover does, he takes the key. Otherwise he answers
// on top of the mover's disc if he may, which blocks vertical fours, or else anywhere he may. So the
// mover cannot win until the defender has no move left but one under a key. By then every cell is
// filled except the held ones: those from under the lowest key of a column to its top. The mover wins
// two moves later at the soonest, which scores half the number of held cells.
//
//   6  . . X O . h .     X is to move, and each of his lines goes through K, so that is the one key. O keeps
//   5  . . O X O h .     out of the five held cells (h and K) until the 11 others are filled. Then he has to
//   4  . . O O X h .     play under K, and X wins with disc 39, which scores 2: half of five, rounded down.
//   3  X O X O X K .
//   2  X X X O X h O
//   1  O X X X O O O     35443133242443145732175655
//
// A line needs no key if it rests on one that is open to the defender (Allis's before):
//
//   6  . . O X x x x     X is to move, and his one line is in the top row. Whenever he takes an o, O answers
//   5  . . X O o o o     with the x on top of it. So X gets all three only if O has got every o, and has won
//   4  . O X O X O .     already.
//   3  O X X O X X .
//   2  X O O X O X O
//   1  O X X O X O O     65427422533523431335764144166
//
// For the same reason a line needs none if it has a cell over one of the defender's threats. Both arguments
// need him to answer on top, so a new key or pair can make such a line a danger again.
#pragma once

#include <connect4/solver/follow_up.h>
#include <connect4/solver/line_sets.h>
#include <connect4/solver/node.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace connect4::solving {

class Delay {
 public:
  // Any bound comes with its `proof`.
  [[gnu::always_inline]] static Ruling rule(const Node& node, int alpha, Proof& proof) {
    assert(alpha >= 0);
    const Bitboard playable = node.playable();
    const Bitboard stacked = playable & node.on_two_of_mover();
    // A key needs an empty cell under it, which the defender must not need to block a vertical four.
    const Bitboard eligible = all_cells & ~(node.occupied() | playable | (stacked << 2));

    // The mover's threats have to be keys, unless the defender's own threats cover them.
    const Bitboard keys =
        node.mover_threats & ~(node.opponent_threats << 1) & cells_under(node.opponent_threats & eligible);
    const Bitboard keyless = all_cells & ~(node.opponent | keys);
    const Bitboard bases = all_cells & ~(node.mover | ((keys >> 2) & ~node.opponent));
    Delay delay(node, alpha);
    const Plan plan{
        .lines = lines_within(keyless),
        .dangers = dangers(keyless, bases, node.opponent_threats),
        .keys = keys,
        .held = all_cells & ~cells_under(keys >> 1),
        .eligible = eligible & ~((keys << 1) | (keys >> 1)),
        .pairable = playable & ~(stacked & ~top_row) & ~(keys >> 1) & ~((keys >> 3) & (node.mover << 1)),
        .pinned = 0};
    if ((keys & ~plan.eligible) != 0 || delay.room(plan) < 0) return {};
    const int line_count = std::popcount(plan.dangers);
    // By room, the most lines with which an attempt succeeds often enough to pay: about one time in thirty.
    static constexpr std::array<std::uint8_t, 12> line_limits = {0, 0, 1, 3, 2, 6, 5, 9, 9, 12, 13, 20};
    const int line_limit = line_limits[std::min(delay.room(plan), 11)];
    const bool holds = line_count <= line_limit && delay.completes(plan, lines_with_two_of(node.mover));
    if (holds) proof = delay.proof_of_plan();
    return {holds ? alpha : beyond_any_score, line_count + 1};
  }

  // The lines within `cells` that neither rest on a line of the defender's nor pass over one of his
  // `threats`. `bases` are his discs, and the empty cells on which he would answer.
  static Lines dangers(Bitboard cells, Bitboard bases, Bitboard threats) {
    return lines_within(cells & ~((threats & bases) << 1)) & ~lines_within((bases << 1) & all_cells);
  }

 private:
  struct Plan {
    // The mover's lines that no key or pair deals with.
    Lines lines;
    // Those of them that answering on top does not deal with either. The plan is complete when there is none.
    Lines dangers;
    Bitboard keys;
    Bitboard held;
    // Cells that may still become keys.
    Bitboard eligible;
    // Playable cells that may still be paired, so that the defender answers one with the other.
    Bitboard pairable;
    // A cell of each column in which the defender may not imagine discs: see proof.h.
    Bitboard pinned;
  };

  struct Fork {
    Plan plan;
    Bitboard keys;
  };

  Delay(const Node& node, int alpha) : node_(node), held_limit_(2 * alpha + 1) {}

  // How many more cells the plan may hold, at best, and still keep the mover's score to alpha.
  //
  // By the argument above, `held_limit_` cells may be held. The defender can afford more if the cells that
  // are not held are even in number, since the mover is then the first to have only held cells left. He
  // plays under a key, the defender takes it, and the cells over it are filled in turn. The defender is
  // left without a move only once an odd number of held cells has gone that way, and the fewest is:
  //
  //   row 6    h    h    K
  //   row 5    h    K    h      The cells that go are rows 2 to 6 in the first column,
  //   row 4    h    h    h      rows 4 to 6 in the second, and rows 2 to 4 in the third.
  //   row 3    K         K
  //   row 2    h         h
  //            5    3    3
  int room(const Plan& plan) const {
    const Bitboard frees_three = (plan.keys & (top_row >> 1)) | (plan.keys & top_row & (plan.keys << 3));
    return held_limit_ + (frees_three != 0 ? 3 : 5) - std::popcount(plan.held);
  }

  // The eligible cells, less those so low in a column with no key yet that holding it would take too much
  // room.
  Bitboard affordable(const Plan& plan) const {
    const int lowest_row = std::max(row_count + 1 - room(plan), 0);
    return plan.eligible & (columns_of(plan.held) | (roof - (bottom_row << std::min(lowest_row, row_count))));
  }

  // Whether a plan that has room really holds few enough cells: room() assumed the better parity.
  bool lasts(Bitboard held) const {
    const int count = std::popcount(held);
    return count <= held_limit_ || (count + node_.discs) % 2 == 0;
  }

  // Whether the mover has too few turns to fill this line and the cells under it.
  bool is_too_slow(Lines line) const {
    const int moves_left = cell_count + 1 - held_limit_ - node_.discs;
    // With more time it is too rare to be worth asking.
    if (moves_left > 9) return false;
    const Bitboard empty = ~node_.occupied();
    return std::popcount((cells_of(line) | supports_of(line)) & empty) > moves_left ||
           2 * std::popcount(cells_of(line) & empty) - 1 > moves_left;
  }

  // Baseinverse, as in follow_up.h: the defender answers either of two playable cells of the line with the
  // other. The mover's disc then stays uncovered, so no key may keep the defender from blocking a vertical
  // four on top of it.
  bool pair_within(Lines line, Plan& plan) const {
    const Bitboard pair = lowest_two(cells_of(line) & plan.pairable);
    if (pair == 0) return false;
    plan.lines &= ~lines_through_both(pair);
    plan.dangers |= lines_through(pair << 1) | lines_through((pair & (pair - 1)) << 1);
    plan.dangers &= plan.lines;
    plan.pairable ^= pair;
    plan.pinned |= pair;
    plan.eligible &= ~((pair << 1) | ((pair & (node_.mover << 1)) << 3));
    return true;
  }

  Plan with_key(const Plan& plan, Bitboard key) const {
    // A key that is a threat of the defender's ends the game, so it deals with all the lines above it too.
    const Lines dealt_with = (key & node_.opponent_threats) != 0 ? lines_from(key) : lines_through(key);
    const Lines lines = plan.lines & ~dealt_with;
    return {.lines = lines,
            .dangers = lines & (plan.dangers | lines_through((key >> 1) & ~node_.playable())),
            .keys = plan.keys | key,
            .held = plan.held | from_under(key),
            .eligible = plan.eligible & ~((key << 1) | (key >> 1)),
            .pairable = plan.pairable & ~((key >> 1) | ((key >> 3) & (node_.mover << 1))),
            .pinned = plan.pinned};
  }

  // Deals with dangers as long as that leaves no choice. Returns the keys that would deal with the next one.
  // Lines with few empty cells leave the least choice, so the `urgent` ones come first.
  [[gnu::always_inline]] Bitboard next_keys(Plan& plan, Lines urgent) const {
    while (plan.dangers != 0) {
      const Lines line = lowest_cell((plan.dangers & urgent) != 0 ? plan.dangers & urgent : plan.dangers);
      if (is_too_slow(line)) {
        plan.lines ^= line;
        plan.dangers ^= line;
        plan.pinned = all_cells;
      } else if (!pair_within(line, plan)) {
        return (cells_of(line) | (supports_of(line) & node_.opponent_threats)) & affordable(plan);
      }
    }
    return 0;
  }

  // Tries the keys depth first. It keeps its own stack, because calls are dear in WebAssembly.
  [[gnu::always_inline]] bool completes(Plan plan, Lines urgent) {
    // Each is a plan and the keys that are still to be tried with it. A column has at most three keys.
    std::array<Fork, 3 * column_count> forks;
    std::size_t fork_count = 0;
    while (true) {
      Bitboard keys = 0;
      if (room(plan) >= 0) {
        keys = next_keys(plan, urgent);
        if (plan.dangers == 0 && lasts(plan.held)) break;
      }
      if (keys == 0) {
        if (fork_count == 0) return false;
        plan = forks[--fork_count].plan;
        keys = forks[fork_count].keys;
      }
      forks[fork_count] = {plan, keys & (keys - 1)};
      if ((keys & (keys - 1)) != 0) ++fork_count;
      plan = with_key(plan, lowest_cell(keys));
    }
    plan_ = plan;
    return true;
  }

  // Those of the defender's threats that deal with a line which no key does.
  Bitboard threats_relied_on() const {
    const Lines keyless = lines_within(all_cells & ~(node_.opponent | plan_.keys));
    Bitboard threats = 0;
    for (Bitboard rest = node_.opponent_threats; rest != 0; rest &= rest - 1) {
      const Bitboard threat = lowest_cell(rest);
      const Lines dealt_with =
          (threat & plan_.keys) != 0 ? lines_from(threat) : lines_through(answers_to(threat));
      if ((keyless & dealt_with) != 0) threats |= threat;
    }
    return threats;
  }

  // The cells over these empty ones, where the defender may play them.
  Bitboard answers_to(Bitboard cells) const { return (cells << 1) & ~(plan_.keys >> 1); }

  // The cells of the defender's lines on which `lines` rest.
  static Bitboard bases_of(Lines lines) {
    Bitboard cells = 0;
    for (; lines != 0; lines &= lines - 1) cells |= cells_of(lines) >> 1;
    return cells;
  }

  // A cell of each column in which the defender may have to lead. If there were imagined discs he would
  // spend his spare moves on those too, even in a column that he imagines full.
  Bitboard cells_led() const {
    if (held_limit_ > 1) return all_cells;
    // For a draw the board is filled, and only the first player is then left to move.
    return (node_.playable() & ~plan_.held) | (node_.discs % 2 != 0 ? node_.occupied() & top_row : 0);
  }

  Proof proof_of_plan() const {
    const Bitboard playable = node_.playable();
    const Bitboard keys = plan_.keys;
    const Bitboard threats = threats_relied_on();
    // The mover may get a second disc in a row where the answer to his first is not on top of it.
    const Bitboard twice = playable & (~plan_.pairable | (keys >> 2));
    const Bitboard stacks = node_.occupied() | playable | (twice << 1) | ((twice & (keys >> 3)) << 2);
    const AllLines unguarded{lines_within(cells_under(keys & threats) & ~(keys | answers_to(threats))),
                             four_starts(stacks & all_cells, 1)};
    const Bitboard bases = bases_of(plan_.lines & unguarded.across);
    const Bitboard pinned = plan_.pinned | ((threats | (bases & ~node_.opponent)) & cells_under(keys));
    Proof proof{
        .own = bases,
        .blocked = unguarded & ~AllLines::open_against(node_.opponent),
        .columns = (columns_of(cells_led() | pinned) & Proof::led) | (columns_of(pinned) & Proof::pinned)};
    proof.rely_on_threats(node_.opponent, threats);
    return proof;
  }

  const Node& node_;
  int held_limit_;
  // The last plan that dealt with every line.
  Plan plan_;
};

}  // namespace connect4::solving
