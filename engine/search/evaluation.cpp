#include <connect4/search/evaluation.h>

namespace connect4 {
namespace {

// For a line that holds one side's discs alone.
constexpr int one_disc_points = 1;
constexpr int two_disc_points = 10;
constexpr int three_disc_points = 50;
// When the board fills up, the first player gets the odd rows and the second the even ones.
constexpr int gap_on_own_row_points = 30;
constexpr int gap_on_other_row_points = 6;
constexpr int centre_disc_points = 4;

// All the lines of one direction at once: each bit stands for the line that starts at its cell.
template <int step>
int line_points(Bitboard discs, Bitboard usable, Bitboard own_gaps, Bitboard lines) {
  const DiscCounts counts = count_discs(discs, four_starts(usable, step) & lines, step);
  int points = one_disc_points * std::popcount(counts.low) + two_disc_points * std::popcount(counts.high);
  if (const Bitboard threes = counts.threes()) {
    const Bitboard on_own_row = threes & lines_through(own_gaps, step);
    // A three has been counted as a one and as a two already.
    points += (three_disc_points - two_disc_points - one_disc_points) * std::popcount(threes) +
              gap_on_own_row_points * std::popcount(on_own_row) +
              gap_on_other_row_points * std::popcount(threes ^ on_own_row);
  }
  return points;
}

int side_points(Bitboard discs, Bitboard empty, Bitboard own_rows, const LineSet& lines) {
  const Bitboard usable = discs | empty;
  const Bitboard own_gaps = empty & own_rows;
  return line_points<directions[0]>(discs, usable, own_gaps, lines[0]) +
         line_points<directions[1]>(discs, usable, own_gaps, lines[1]) +
         line_points<directions[2]>(discs, usable, own_gaps, lines[2]) +
         line_points<directions[3]>(discs, usable, own_gaps, lines[3]) +
         centre_disc_points * std::popcount(discs & column_cells(centre_out[0]));
}

}  // namespace

Estimate evaluate(const Position& position) {
  constexpr LineSet every_line = {all_cells, all_cells, all_cells, all_cells};
  return evaluate(position, every_line, every_line);
}

Estimate evaluate(const Position& position, const LineSet& mover_lines, const LineSet& opponent_lines) {
  const Bitboard empty = all_cells ^ position.occupied();
  if (empty == 0) return {};
  const Bitboard mover_rows = position.mover() == Side::first ? odd_rows : even_rows;
  return {side_points(position.mover_discs(), empty, mover_rows, mover_lines) -
          side_points(position.opponent_discs(), empty, all_cells ^ mover_rows, opponent_lines)};
}

}  // namespace connect4
