#include <connect4/game/threats.h>
#include <connect4/search/parity_evaluation.h>

namespace connect4 {
namespace {

// When the board fills up, the first player gets the odd rows and the second the even ones. So one odd threat
// usually wins for the first player, while the second needs an even one, or odd ones in two columns (Allis,
// 1988).
struct Weights {
  Bitboard own_rows = 0;
  // Lines that hold one or two discs of this side alone. The horizontal ones go by row, from the bottom;
  // those in the top row are worth nothing.
  std::array<int, row_count - 1> horizontal_one{};
  std::array<int, row_count - 1> horizontal_two{};
  int vertical_two = 0;
  int diagonal_one = 0;
  // By how many of the two gaps are on odd rows.
  std::array<int, 3> diagonal_two{};
  // Each of these counts once, however many threats there are of its kind.
  int even_threat = 0;
  int odd_threat = 0;
  int odd_threats_in_two_columns = 0;
  int stacked_threats = 0;
  // For each threat on one of its own rows in the lower half.
  int low_threat = 0;
  int centre_disc = 0;
  int having_the_move = 0;
};

constexpr Weights first_weights{.own_rows = odd_rows,
                                .horizontal_one = {3, 16, 35, 6, 10},
                                .horizontal_two = {46, 14, 63, 8, 36},
                                .vertical_two = 4,
                                .diagonal_one = 7,
                                .diagonal_two = {6, 16, 40},
                                .even_threat = 19,
                                .odd_threat = 128,
                                .odd_threats_in_two_columns = 0,
                                .stacked_threats = 18,
                                .low_threat = 23,
                                .centre_disc = 9,
                                .having_the_move = 12};
constexpr Weights second_weights{.own_rows = even_rows,
                                 .horizontal_one = {11, 29, 18, 8, 6},
                                 .horizontal_two = {20, 64, 19, 18, 17},
                                 .vertical_two = 12,
                                 .diagonal_one = 4,
                                 .diagonal_two = {10, 16, 21},
                                 .even_threat = 33,
                                 .odd_threat = 22,
                                 .odd_threats_in_two_columns = 208,
                                 .stacked_threats = 38,
                                 .low_threat = 24,
                                 .centre_disc = 12,
                                 .having_the_move = 85};
// Short of a forced result, since the search has not counted the moves to it.
constexpr int lost_points = -2000;

constexpr Bitboard lower_half = bottom_row * 0x07;

constexpr Bitboard cells_above(Bitboard cells) {
  Bitboard above = (cells << 1) & all_cells;
  for (const int shift : {1, 2, 2}) above |= (above << shift) & all_cells;
  return above;
}

// The cells that a side cannot expect to fill, because the opponent would complete a line under them first.
Bitboard undercut_cells(Bitboard threats, Bitboard opponent_threats, Bitboard own_rows) {
  return (opponent_threats << 1) | cells_above(threats & opponent_threats) |
         (cells_above(opponent_threats & ~own_rows) & own_rows);
}

int threat_points(const Weights& weights, Bitboard threats) {
  const Bitboard odd = threats & odd_rows;
  int points = weights.low_threat * std::popcount(threats & weights.own_rows & lower_half);
  if (odd != 0) points += weights.odd_threat;
  if (odd != 0 && (odd & ~column_cells(column_of(odd))) != 0) points += weights.odd_threats_in_two_columns;
  if ((threats & even_rows) != 0) points += weights.even_threat;
  if (stacked_threats(threats) != 0) points += weights.stacked_threats;
  return points;
}

int horizontal_points(const Weights& weights, Bitboard discs, Bitboard open) {
  const DiscCounts counts = count_discs(discs, open, directions[horizontal]);
  int points = 0;
  for (int row = 0; row < row_count - 1; ++row) {
    points += weights.horizontal_one[row] * std::popcount(counts.ones() & (bottom_row << row)) +
              weights.horizontal_two[row] * std::popcount(counts.twos() & (bottom_row << row));
  }
  return points;
}

int diagonal_points(const Weights& weights, Bitboard discs, Bitboard open, int step) {
  const DiscCounts counts = count_discs(discs, open, step);
  const Bitboard with_odd_disc = counts.twos() & lines_through(discs & odd_rows, step);
  const Bitboard with_even_disc = counts.twos() & lines_through(discs & even_rows, step);
  return weights.diagonal_one * std::popcount(counts.ones()) +
         weights.diagonal_two[0] * std::popcount(with_odd_disc & ~with_even_disc) +
         weights.diagonal_two[1] * std::popcount(with_odd_disc & with_even_disc) +
         weights.diagonal_two[2] * std::popcount(with_even_disc & ~with_odd_disc);
}

int line_points(const Weights& weights, Bitboard discs, Bitboard usable, const LineSet& lines) {
  const auto open = [&](Direction direction) {
    return lines[direction] & four_starts(usable, directions[direction]);
  };
  return weights.vertical_two *
             std::popcount(count_discs(discs, open(vertical), directions[vertical]).twos()) +
         horizontal_points(weights, discs, open(horizontal)) +
         diagonal_points(weights, discs, open(falling), directions[falling]) +
         diagonal_points(weights, discs, open(rising), directions[rising]) +
         weights.centre_disc * std::popcount(discs & column_cells(centre_out[0]));
}

}  // namespace

Estimate evaluate_by_parity(const Position& position, const LineSet& mover_lines,
                            const LineSet& opponent_lines) {
  const Bitboard empty = all_cells ^ position.occupied();
  if (empty == 0) return {};
  const Bitboard own_threats = completing_cells(position.mover_discs(), mover_lines) & empty;
  const Bitboard other_threats = completing_cells(position.opponent_discs(), opponent_lines) & empty;

  // The weights are for quiet positions, so forced moves are played out first.
  if (const Bitboard blocks = other_threats & position.playable()) {
    if (!std::has_single_bit(blocks) || ((blocks << 1) & other_threats) != 0) return {lost_points};
    return {-evaluate_by_parity(position.after(column_of(blocks)), opponent_lines, mover_lines).points};
  }

  const auto side_points = [&](const Weights& weights, Bitboard discs, const LineSet& lines, Bitboard threats,
                               Bitboard threats_against) {
    const Bitboard reachable = empty & ~undercut_cells(threats, threats_against, weights.own_rows);
    return line_points(weights, discs, discs | reachable, lines) +
           threat_points(weights, threats & reachable);
  };
  const bool first_moves = position.mover() == Side::first;
  const Weights& own = first_moves ? first_weights : second_weights;
  const Weights& other = first_moves ? second_weights : first_weights;
  return {own.having_the_move +
          side_points(own, position.mover_discs(), mover_lines, own_threats, other_threats) -
          side_points(other, position.opponent_discs(), opponent_lines, other_threats, own_threats)};
}

}  // namespace connect4
