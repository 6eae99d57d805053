// Boards as text, and the search for a game that reaches one.
#include <connect4/game/move_order.h>
#include <connect4/game/notation_grid.h>

#include <array>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "engine/support/games.h"

namespace connect4 {
namespace {

struct Style {
  // Empty, first, second.
  std::array<std::string, 3> symbols;
  std::string between{};
  // A # is the row's number.
  std::string left{};
  std::string right = "\n";
  std::string above{};
  std::string below{};
};

std::string drawn(const Position& position, const Style& style) {
  std::string text = style.above;
  for (int row = row_count - 1; row >= 0; --row) {
    std::string line = style.left;
    for (int column = 0; column < column_count; ++column) {
      const auto has = [&](Side side) { return (position.discs(side) & cell_at(column, row)) != 0 ? 1 : 0; };
      line += (column > 0 ? style.between : "") + style.symbols[has(Side::first) + 2 * has(Side::second)];
    }
    for (const char symbol : line + style.right)
      text += symbol == '#' ? static_cast<char>('1' + row) : symbol;
  }
  return text + style.below;
}

std::vector<Style> styles() {
  const std::string rule = "+---+---+---+---+---+---+---+\n";
  return {
      {{".", "x", "o"}},
      {{".", "X", "O"}, " ", "", "\r\n", "1 2 3 4 5 6 7\r\n"},
      {{".", "x", "o"}, "", "", ""},
      {{".", "x", "o"}, "", "", "/"},
      {{".", "x", "o"}, " ", "# | ", " | #\n", "Red to move\n", "-------\n    a b c d e f g"},
      {{".", "x", "o"}, " ", "# ", " ", "Position: ", "1 2 3 4 5 6 7"},
      {{"-", "1", "2"}, "", "", "\n", "```\n", "```"},
      {{"_", "R", "Y"}, "|", "|", "|\n", "", " 0 1 2 3 4 5 6"},
      {{"O", "R", "B"}, " "},
      {{".", "A", "B"}, "", "", "\n", "abcdefg\n"},
      {{"0", "1", "2"}},
      {{"0", "1", "2"}, "", "", ""},
      {{"0", "1", "2"}, ", ", "", ", ", "[", "]"},
      {{"0", "1", "2"}, ",\n", "", ",\n", "[\n", "]"},
      {{"0", "1", "2"}, "\t", "#\t", "\n", "\t1\t2\t3\t4\t5\t6\t7\n"},
      {{"0", "1", "-1"}, ", ", "[", "], ", "board = array([", "])"},
      {{"-1", "0", "1"}, " "},
      {{"0.", "1.", "2."}, " ", " [", "]\n", "[", "]"},
      {{"null", "\"red\"", "\"yellow\""}, ",", "[", "],", "[", "]"},
      {{"' '", "'X'", "'O'"}, ", ", "[", "],\n", "[", "]"},
      {{" ", "X", "O"}, " | ", "| ", " |\n" + rule, rule},
      {{" ", "x", "o"}, "|", "|", "|\n", "|1|2|3|4|5|6|7|\n|---|---|---|---|---|---|---|\n"},
      {{"[ ]", "[x]", "[o]"}},
      {{"", "x", "o"}, ";"},
      {{" ", "●", "○"}, "│", "│", "│\n", "┌─┬─┬─┬─┬─┬─┬─┐\n", "└─┴─┴─┴─┴─┴─┴─┘"},
      {{"⚪", "🔴", "🟡"}},
      {{"⚫\ufe0f", "🔴", "🟡"},
       " ",
       "",
       "\n",
       "",
       "1\ufe0f\u20e32\ufe0f\u20e33\ufe0f\u20e34\ufe0f\u20e35\ufe0f\u20e36\ufe0f\u20e37\ufe0f\u20e3"},
      {{"⚪", "🔴", "🔵"}, "", "", ""},
      {{":white_circle:", ":red_circle:", ":yellow_circle:"}},
  };
}

// Short games, wins and full boards.
std::vector<Record> some_games() {
  Random random(3);
  std::vector<Record> games = {Record(), game("211131416572345677654327654322345677654321")};
  for (int round = 0; round < 60; ++round) games.push_back(easy_game(random).prefix(1 + round));
  return games;
}

TEST(Grid, ReadsEachStyle) {
  for (const Record& record : some_games()) {
    for (const Style& style : styles()) {
      const std::string text = drawn(record.position(), style);
      const auto read = parse_position(text);
      ASSERT_TRUE(read && read->position() == record.position()) << text << "\n" << read.cause();
    }
  }
}

TEST(Grid, ReadsWhatItWrites) {
  EXPECT_TRUE(to_grid(game("4453").position()).ends_with(". . . o . . .\n. . o x x . .\n"));
  for (const Record& record : some_games())
    EXPECT_EQ(game(to_grid(record.position())).position(), record.position());
}

TEST(Grid, ReadsTheUciDataSetByColumns) {
  const std::string cells =
      "b,b,b,b,b,b,b,b,b,b,b,b,x,o,b,b,b,b,x,o,x,o,x,o,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b";
  for (const char* result : {"", ",win", ",loss", ",draw"})
    EXPECT_EQ(to_text(game(cells + result)), "33444444");
}

// The lowest rows, under as many empty ones as make six.
std::string board(const std::vector<std::string>& rows) {
  std::string text;
  for (std::size_t row = rows.size(); row < row_count; ++row) text += ".......\n";
  for (const std::string& row : rows) text += row + '\n';
  return text;
}

TEST(Grid, SaysWhoMovedFirstOnlyIfItHadToChoose) {
  for (const auto& [rows, moves] :
       {std::pair(board({"..oxo.."}), "345"), {board({"...x...", "...o..."}), "44"}}) {
    const auto reading = read_position(rows);
    EXPECT_EQ(to_text(reading->record), moves);
    EXPECT_FALSE(reading->note);
  }
  const auto reading = read_position(board({"..ox..."}));
  EXPECT_EQ(to_text(reading->record), "43");
  EXPECT_EQ(to_english(reading->note.value()), "either side could have moved first; x was taken to");
}

TEST(Grid, NamesTheFault) {
  const auto cause = [](const std::string& text) { return parse_position(text).cause(); };
  EXPECT_EQ(cause(board({"..xo..", "..ox...."})),
            "row 5 from the top has 6 cells, and a board's rows have 7");
  EXPECT_EQ(cause(board({"...x..."}).substr(8)), "a board has 6 rows of 7 cells, and this has 35 cells");
  EXPECT_EQ(cause("-------\n-------\n---1---"), "a board has 6 rows of 7 cells, and this has 21 cells");
  EXPECT_EQ(cause(std::string(42, '0') + "1"), "a board has 6 rows of 7 cells, and this has 43 cells");
  EXPECT_EQ(cause(board({"....x..", "...o..."})),
            "no game reaches this board: a disc in column 5 has an empty cell under it");
  EXPECT_EQ(cause(board({"xxx.o.."})), "no game reaches this board: one side has 3 discs and the other 1");
  EXPECT_EQ(cause(std::string(42, '4')), "move 7: column 4 is full");
  for (const auto& [text, expected] : {std::pair(board({"..xoz.."}), Cause::board_symbols),
                                       {board({"..pq..."}), Cause::board_symbols},
                                       {board({"oooo...", "xxxx..."}), Cause::both_have_four},
                                       {board({"xxo....", "ooxo...", "xxxxo.o"}), Cause::played_after_four},
                                       {board({"x......", "x......", "o......"}), Cause::no_move_order}}) {
    EXPECT_EQ(parse_position(text).refusal().cause, expected) << text << cause(text);
  }
  EXPECT_EQ(find_move_order(0, cell_at(3, 0)).refusal().cause, Cause::wrong_starter);
}

using Boards = std::set<std::pair<Bitboard, Bitboard>>;

constexpr int corner_columns = 4;
constexpr int corner_discs = 9;

void add_reachable(const Record& record, Boards& boards) {
  const Position& position = record.position();
  if (!boards.emplace(position.discs(Side::first), position.discs(Side::second)).second) return;
  for (int column = 0; column < corner_columns && record.size() < corner_discs; ++column) {
    if (Record next = record; next.play(column)) add_reachable(next, boards);
  }
}

// Fills the columns from `column` on in every way.
void expect_found_if_reachable(const Boards& reachable, Bitboard first, Bitboard second, int column) {
  const Position board(first, first | second);
  if (column == corner_columns) {
    const auto record = find_move_order(first, second);
    ASSERT_EQ(static_cast<bool>(record), reachable.contains({first, second})) << first << " " << second;
    if (record) {
      ASSERT_EQ(record->position().discs(Side::first), first);
      ASSERT_EQ(record->position().discs(Side::second), second);
    }
    return;
  }
  expect_found_if_reachable(reachable, first, second, column + 1);
  if (board.disc_count() == corner_discs || !board.has_room(column)) return;
  expect_found_if_reachable(reachable, first | board.landing_cell(column), second, column);
  expect_found_if_reachable(reachable, first, second | board.landing_cell(column), column);
}

TEST(MoveOrder, AgreesWithPlayOnEverySmallBoard) {
  Boards reachable;
  add_reachable(Record(), reachable);
  expect_found_if_reachable(reachable, 0, 0, 0);
}

}  // namespace
}  // namespace connect4
