#include "engine/claims.h"

#include <set>

#include "engine/support/games.h"

namespace connect4 {
namespace {

int player_of(Side side) { return side == Side::first ? 1 : 2; }
Bitboard landing(const Grid& grid, int column) { return cell_at(column, grid.height(column)); }

Bitboard playable_fours(const Grid& grid, int player) {
  Bitboard cells = 0;
  for (const int column : grid.winning_columns(player)) cells |= landing(grid, column);
  return cells;
}

// The position before the loser's last move, and the two moves that end the game.
struct Finish {
  Grid grid;
  int defence;
  int four;

  Bitboard blocks() const { return playable_fours(grid, grid.opponent()); }
  Bitboard winning_cell() const { return landing(grid.after(defence), four); }
  bool is_double(Bitboard cells) const { return blocks() == cells && std::popcount(cells) > 1; }
  bool is_stacked(Bitboard cells) const {
    return blocks() == landing(grid, defence) && four == defence && cells == (blocks() | winning_cell());
  }
  bool is_zugzwang() const { return blocks() == 0 && plain_safe_columns(grid).empty(); }
};

bool ends_as_said(const Explanation& explanation) {
  const Record& line = explanation.line;
  const Bitboard cells = explanation.cells;
  const Finish finish{Grid::of(line.prefix(line.size() - 2)), line[line.size() - 2], line.last_column()};
  // A person with a double threat may make a third four instead, on top of the loser's last disc.
  const bool is_third = explanation.theme == MoveTheme::double_threat && finish.four == finish.defence;
  if ((cells & finish.winning_cell()) == 0 && !is_third) return false;
  const bool is_odd = (row_of(finish.winning_cell()) + 1) % 2 == 1;
  const bool is_one_cell = std::popcount(cells) == 1;
  switch (explanation.theme) {
    case MoveTheme::missed_win:
      return cells == playable_fours(finish.grid.after(finish.defence), finish.grid.opponent());
    case MoveTheme::missed_block: return is_one_cell && finish.blocks() == cells;
    case MoveTheme::played_under:
      return is_one_cell && finish.blocks() == 0 && !plain_safe_columns(finish.grid).empty();
    case MoveTheme::double_threat: return finish.is_double(cells);
    case MoveTheme::stacked_threat: return finish.is_stacked(cells);
    case MoveTheme::forcing_line:
      return explanation.threat_run() > 1 && (finish.is_double(cells) || finish.is_stacked(cells));
    case MoveTheme::odd_threat: return is_one_cell && finish.is_zugzwang() && is_odd;
    case MoveTheme::even_threat: return is_one_cell && finish.is_zugzwang() && !is_odd;
    case MoveTheme::zugzwang: return finish.is_zugzwang() && line.size() == explanation.index + 3;
  }
  return false;
}

void check_numbers(const Explanation& explanation) {
  const Record& line = explanation.line;
  const int winner = player_of(explanation.winner());
  const auto all_stand = [&](int count) {
    return (explanation.cells & ~plain_threats(Grid::of(line.prefix(count)), winner)) == 0;
  };
  EXPECT_TRUE(all_stand(explanation.made_at()) && !all_stand(explanation.made_at() - 1));
  EXPECT_TRUE(explanation.shown_at() >= explanation.index && all_stand(explanation.shown_at()));

  int moves = 1;
  int run = 0;
  for (int index = explanation.index; index < line.size() - 1; ++index) {
    if (side_to_move(index) != explanation.winner()) continue;
    ++moves;
    run = Grid::of(line.prefix(index + 1)).winning_columns(winner).empty() ? 0 : run + 1;
  }
  EXPECT_EQ(explanation.winner_moves(), moves);
  EXPECT_EQ(explanation.threat_run(), run);
}

class FollowUpTrial {
 public:
  FollowUpTrial(const Position& start, const FollowUp& strategy)
      : strategy_(strategy), claimed_(strategy.claimed_cells(start)) {}

  bool holds(const Grid& grid, const Position& position) {
    if (!seen_.insert(position.key()).second) return true;
    if (grid.discs == cell_count) return strategy_.outcome == Outcome::draw;
    if (!grid.winning_columns(grid.mover()).empty()) return false;
    for (int column = 0; column < column_count; ++column) {
      if (grid.height(column) < row_count && !answers(grid, position, column)) return false;
    }
    return true;
  }

 private:
  bool answers(const Grid& grid, const Position& position, int column) {
    const Grid next = grid.after(column);
    const int answer = strategy_.answer(position, column);
    if ((landing(grid, column) & claimed_) != 0 || next.height(answer) == row_count) return false;
    return next.wins_at(next.mover(), answer) ||
           holds(next.after(answer), position.after(column).after(answer));
  }

  const FollowUp& strategy_;
  Bitboard claimed_;
  std::set<std::uint64_t> seen_;
};

}  // namespace

Bitboard plain_threats(const Grid& grid, int player) {
  Bitboard cells = 0;
  for (const Grid::Line& line : Grid::lines()) {
    if (grid.count(line, player) != 3) continue;
    for (const Grid::Cell cell : line) cells |= grid.at(cell) == 0 ? cell_at(cell.column, cell.row) : 0;
  }
  return cells;
}

std::vector<int> plain_safe_columns(const Grid& grid) {
  std::vector<int> columns;
  for (int column = 0; column < column_count; ++column) {
    if (grid.height(column) < row_count && grid.after(column).winning_columns(grid.opponent()).empty())
      columns.push_back(column);
  }
  return columns;
}

bool plain_forces_win(const Grid& grid, int column, int limit) {
  if (limit == 0 || grid.height(column) == row_count) return false;
  const Grid next = grid.after(column);
  const std::vector<int> fours = next.winning_columns(grid.mover());
  if (fours.empty() || !next.winning_columns(grid.opponent()).empty()) return false;
  const Grid blocked = next.after(fours[0]);
  if (!blocked.winning_columns(grid.mover()).empty()) return true;
  return std::ranges::any_of(centre_out,
                             [&](int then) { return plain_forces_win(blocked, then, limit - 1); });
}

void check_threat(const Grid& grid, const Threat& threat) {
  Grid filled = grid;
  for (int column = 0; column < column_count; ++column) {
    for (int row = 0; row < row_count; ++row) {
      if ((threat.four & cell_at(column, row)) == 0) filled.cells[column][row] = 0;
    }
  }
  int& cell = filled.cells[column_of(threat.cell)][row_of(threat.cell)];
  EXPECT_EQ(cell, 0);
  cell = player_of(threat.side);
  EXPECT_EQ(std::popcount(threat.four), 4);
  EXPECT_EQ(filled.fours(cell), threat.four);
}

void check_pattern(const Explanation& explanation) {
  const Record& line = explanation.line;
  SCOPED_TRACE("line " + to_text(line));
  ASSERT_NE(Grid::of(line).fours(player_of(explanation.winner())), 0U);
  EXPECT_EQ(explanation.winner() != side_to_move(explanation.index), explanation.role == MoveRole::allowed);
  EXPECT_TRUE(ends_as_said(explanation)) << move_theme_names[static_cast<int>(explanation.theme)];
  check_numbers(explanation);

  Bitboard cells = 0;
  for (const Threat& threat : explanation.threats()) {
    EXPECT_EQ(threat.side, explanation.winner());
    check_threat(Grid::of(line.prefix(explanation.shown_at())), threat);
    cells |= threat.cell;
  }
  EXPECT_EQ(cells, explanation.cells);
}

void check_play(Solver& solver, const Explanation& explanation) {
  const Record& line = explanation.line;
  for (int count = line.size() - 1; count > explanation.index; --count) {
    SCOPED_TRACE("line " + to_text(line.prefix(count + 1)));
    const Position position = line.prefix(count).position();
    if (position.mover() == explanation.winner()) {
      EXPECT_EQ(solver.solve(position, Precision::weak), Score(1));
    } else {
      const Score best = solver.solve(position);
      EXPECT_EQ(best.outcome(), Outcome::loss);
      EXPECT_EQ(-solver.solve(position.after(line[count])), best);
    }
  }
}

void check_follow_up(const Record& start, const FollowUp& strategy) {
  SCOPED_TRACE("follow-up after " + to_text(start));
  ASSERT_EQ(strategy.disc_count, start.size());
  EXPECT_EQ(strategy.follower(), side_to_move(start.size() - 1));
  EXPECT_EQ(strategy.fours(start.position()).empty(), strategy.outcome == Outcome::draw);
  EXPECT_TRUE(FollowUpTrial(start.position(), strategy).holds(Grid::of(start), start.position()));
}

}  // namespace connect4
