// A proof that the mover cannot win soon enough to score above the bar, though he may well win later.
//
// The opponent, here the defender, picks a few key cells such that each of the mover's lines holds one.
// He never plays directly under a key, and when the mover does, he takes the key. Otherwise he answers
// on top of the mover's disc if he may, which blocks vertical fours, or else anywhere he may. So the
// mover cannot win until the defender has no move left but one under a key. By then every cell is
// filled except the held ones: those from under the lowest key of a column to its top. The mover wins
// two moves later at the soonest, which scores half the number of held cells.
#pragma once

#include <connect4/solver/follow_up.h>
#include <connect4/solver/lines.h>
#include <connect4/solver/node.h>

namespace connect4::solving {

class Delay {
 public:
  // The bar must not be negative.
  [[gnu::always_inline]] static Ruling rule(const Node& node, int bar) {
    const Bitboard playable = node.playable();
    const Bitboard stacked = playable & node.on_two_of_mover();
    // The cell over one of the defender's threats is his: the mover must block there, and he answers on top.
    const Bitboard answers = node.opponent_threats << 1;
    // A key needs an empty cell under it, which the defender must not need for an answer.
    const Bitboard eligible = all_cells & ~(node.occupied() | playable | (stacked << 2) | (answers << 1));

    // The mover's threats have to be keys, unless the defender's own threats cover them.
    const Bitboard keys = node.mover_threats & ~answers & cells_under(node.opponent_threats & eligible);
    const Delay delay(node, bar);
    const Plan plan{
        .lines = lines_within(all_cells & ~(node.opponent | answers | keys)),
        .keys = keys,
        .held = all_cells & ~cells_under(keys >> 1),
        .eligible = eligible & ~((keys << 1) | (keys >> 1)),
        .pairable = playable & ~(stacked & ~top_row) & ~(keys >> 1) & ~((keys >> 3) & (node.mover << 1))};
    if ((keys & ~plan.eligible) != 0 || delay.room(plan) < 0) return {};
    const int line_count = std::popcount(plan.lines);
    // The less room there is for keys, the fewer lines are worth the attempt.
    const int line_limit = 3 * (delay.room(plan) / 2);
    const bool holds = line_count <= line_limit && delay.completes(plan, lines_with_two_of(node.mover));
    return {holds ? bar : beyond_any_score, line_count + 1};
  }

 private:
  struct Plan {
    // The mover's lines that are not yet dealt with.
    Lines lines;
    Bitboard keys;
    Bitboard held;
    // Cells that may still become keys.
    Bitboard eligible;
    // Playable cells that may still be paired, so that the defender answers one with the other.
    Bitboard pairable;
  };

  Delay(const Node& node, int bar) : node_(node), held_limit_(2 * bar + 1) {}

  // If the other cells are even in number, the mover is the first to run out. To pass the turn he must
  // play under a key with an odd number of cells over it, and see those filled too. That takes five
  // more cells for a key on row 3, and three for one on row 5, or on row 3 under another on row 6.
  // So this is how many more cells may be held, at best.
  int room(const Plan& plan) const {
    const Bitboard quick = (plan.keys & (top_row >> 1)) | (plan.keys & top_row & (plan.keys << 3));
    return held_limit_ + (quick != 0 ? 3 : 5) - std::popcount(plan.held);
  }

  // The eligible cells, less some that there is plainly no room for.
  Bitboard affordable(const Plan& plan) const {
    const int lowest_row = std::max(row_count + 1 - room(plan), 0);
    return plan.eligible & (columns_of(plan.held) | (roof - (bottom_row << std::min(lowest_row, row_count))));
  }

  // Of a plan that has room.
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

  // Baseinverse, as in follow_up.h. That answer is not on top, so the next one must be free to be.
  bool pair_within(Lines line, Plan& plan) const {
    const Bitboard cells = cells_of(line) & plan.pairable;
    const Bitboard others = cells & (cells - 1);
    if (others == 0) return false;
    const Bitboard pair = lowest_cell(cells) | lowest_cell(others);
    plan.lines &= ~(lines_through(cells) & lines_through(others));
    plan.pairable ^= pair;
    plan.eligible &= ~((pair << 1) | ((pair & (node_.mover << 1)) << 3));
    return true;
  }

  Plan with_key(const Plan& plan, Bitboard key) const {
    // A key that is a threat of the defender's ends the game, so it deals with all the lines above it too.
    const Lines dealt_with = (key & node_.opponent_threats) != 0 ? lines_from(key) : lines_through(key);
    return {.lines = plan.lines & ~dealt_with,
            .keys = plan.keys | key,
            .held = plan.held | from_under(key),
            .eligible = plan.eligible & ~((key << 1) | (key >> 1)),
            .pairable = plan.pairable & ~((key >> 1) | ((key >> 3) & (node_.mover << 1)))};
  }

  // Lines with few empty cells leave the least choice, so the `urgent` ones come first.
  bool completes(Plan plan, Lines urgent) const {
    while (plan.lines != 0) {
      const Lines line = lowest_cell((plan.lines & urgent) != 0 ? plan.lines & urgent : plan.lines);
      if (is_too_slow(line)) {
        plan.lines ^= line;
      } else if (!pair_within(line, plan)) {
        Bitboard keys = (cells_of(line) | (supports_of(line) & node_.opponent_threats)) & affordable(plan);
        for (; keys != 0; keys &= keys - 1) {
          const Plan next = with_key(plan, lowest_cell(keys));
          if (room(next) >= 0 && completes(next, urgent)) return true;
        }
        return false;
      }
    }
    return lasts(plan.held);
  }

  const Node& node_;
  int held_limit_;
};

}  // namespace connect4::solving
