#include <connect4/game/score.h>

#include <map>

#include "engine/support/games.h"
#include "engine/support/grid.h"

namespace connect4 {
namespace {

void expect_same_board(const Position& position, const Grid& grid) {
  for (int column = 0; column < column_count; ++column) {
    EXPECT_EQ(position.height(column), grid.height(column));
    EXPECT_EQ(position.has_room(column), grid.height(column) < row_count);
    for (int row = 0; row < row_count; ++row) {
      EXPECT_EQ((position.discs(Side::first) & cell_at(column, row)) != 0, grid.cells[column][row] == 1);
      EXPECT_EQ((position.discs(Side::second) & cell_at(column, row)) != 0, grid.cells[column][row] == 2);
    }
  }
  EXPECT_EQ(position.winning_discs(), grid.fours(grid.opponent()));
  EXPECT_EQ(position.is_over(), grid.discs == cell_count || grid.fours(grid.opponent()) != 0);
}

Bitboard threats_of(const Grid& grid, int player) {
  Bitboard threats = 0;
  for (const Grid::Line& line : Grid::lines()) {
    for (const Grid::Cell cell : line) {
      if (grid.at(cell) == 0 && grid.count(line, player) == 3) threats |= cell_at(cell.column, cell.row);
    }
  }
  return threats;
}

TEST(Position, AgreesWithAPlainGridOnRandomGames) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    Record record;
    while (!record.is_over()) {
      record.play(round % 2 == 0 ? random.below(column_count) : easy_move(record.position(), random));
      const Grid grid = Grid::of(record);
      expect_same_board(record.position(), grid);
      EXPECT_EQ(record.position().threats(Side::first), threats_of(grid, 1));
      EXPECT_EQ(record.position().threats(Side::second), threats_of(grid, 2));
      ASSERT_FALSE(HasFailure()) << to_text(record);
    }
  }
}

TEST(Position, EachOfThe69LinesWins) {
  ASSERT_EQ(Grid::lines().size(), 69U);
  for (const Grid::Line& line : Grid::lines()) {
    Bitboard discs = 0;
    for (const Grid::Cell cell : line) discs |= cell_at(cell.column, cell.row);
    EXPECT_EQ(Position(0, discs).winning_discs(), discs);
    for (const Grid::Cell cell : line)
      EXPECT_FALSE(Position(0, discs ^ cell_at(cell.column, cell.row)).is_over());
  }
}

TEST(Position, KeysTellBoardsApartAndMirrorsMatchMirroredMoves) {
  Random random(2);
  std::map<std::uint64_t, Position> seen;
  for (int round = 0; round < 500; ++round) {
    const Record record = easy_game(random);
    Position position;
    Position reflection;
    for (int index = 0; index < record.size(); ++index) {
      position = position.after(record[index]);
      reflection = reflection.after(column_count - 1 - record[index]);
      ASSERT_EQ(position.mirror(), reflection);
      ASSERT_EQ(seen.emplace(position.key(), position).first->second, position);
    }
  }
}

TEST(Record, AWinOnTheLastCellIsNoDraw) {
  const Record record = game("211131416572345677654327654322345677654321");
  EXPECT_EQ(record.size(), cell_count);
  EXPECT_EQ(record.winner(), Side::second);
}

TEST(Record, AFullBoardWithoutAFourIsADraw) {
  Random random(3);
  Record record;
  while (record.size() < cell_count || Grid::of(record).fours(2) != 0) record = easy_game(random);
  EXPECT_TRUE(record.is_over());
  EXPECT_EQ(record.winner(), std::nullopt);
}

TEST(Record, WinsAtTheEdgeAndWithFiveInARow) {
  EXPECT_EQ(game("7172717").winner(), Side::first);
  EXPECT_EQ(std::popcount(game("112244553").position().winning_discs()), 5);
}

TEST(Record, RefusesIllegalMovesAndStaysAsItWas) {
  for (const auto& [moves, column] : {std::pair("444444", 3), {"4", 7}, {"4", -1}, {"1212121", 4}}) {
    Record record = game(moves);
    EXPECT_FALSE(record.play(column));
    EXPECT_EQ(record, game(moves));
  }
}

TEST(Record, KnowsItsOpenings) {
  EXPECT_EQ(game("4453").prefix(2), game("44"));
  EXPECT_EQ(game("44").prefix(9), game("44"));
  EXPECT_TRUE(game("4453").starts_with(game("445")));
  EXPECT_FALSE(game("4453").starts_with(game("4354")));
}

TEST(Score, CountsTheWinnersMoves) {
  EXPECT_EQ(Score::win_now(6), Score(18));
  EXPECT_EQ(Score(18).winner_moves(4), 2);
  EXPECT_EQ(Score(-18).winner_moves(5), 1);
  EXPECT_EQ(Score(1).winner_moves(0), 21);
}

TEST(SimplePlayers, BasicGoesFromTheCentreOutwards) {
  EXPECT_EQ(column_text(basic_move(Position())), "4");
  EXPECT_EQ(column_text(basic_move(game("444444").position())), "3");
}

TEST(SimplePlayers, EasyLikesTheCentre) {
  Random random(4);
  std::array<int, column_count> counts{};
  for (int round = 0; round < 19'000; ++round) ++counts[easy_move(Position(), random)];
  const std::array expected = {1000, 2000, 4000, 5000, 4000, 2000, 1000};
  for (int column = 0; column < column_count; ++column) EXPECT_NEAR(counts[column], expected[column], 200);
}

}  // namespace
}  // namespace connect4
