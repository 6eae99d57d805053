#include <connect4/game/move_order.h>
#include <connect4/game/notation_cells.h>
#include <connect4/game/notation_grid.h>
#include <connect4/game/text.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace connect4 {
namespace {

using grid::Cells;

struct Grid {
  Cells cells;
  int rows = 0;
  // The first row that is too long or too short, from 1 at the top, and its cells.
  int odd_row = 0;
  int odd_row_cells = 0;
};

// A row of dashes is a border only if there is a row too many, since a dash may be an empty cell.
void remove_borders(std::vector<Cells>& rows) {
  while (rows.size() > row_count && rows.back().size() > 1 && grid::are_dashes(rows.back())) rows.pop_back();
  while (rows.size() > row_count && rows[0].size() > 1 && grid::are_dashes(rows[0])) rows.erase(rows.begin());
}

Grid grid_of(std::string_view lines) {
  std::vector<Cells> rows;
  for (const std::string_view line : split(lines, "\n")) {
    if (Cells row = grid::cells_of(line).cells; !row.empty()) rows.push_back(std::move(row));
  }
  remove_borders(rows);
  Grid found;
  for (const Cells& row : rows) {
    for (const std::string_view cell : row) found.cells.push_back(cell);
    ++found.rows;
    if (found.odd_row != 0 || row.size() == column_count) continue;
    found.odd_row = found.rows;
    found.odd_row_cells = static_cast<int>(row.size());
  }
  // With far fewer or more lines, it is a list that was wrapped anywhere.
  const bool is_list = found.rows < row_count - 1 || found.rows > row_count + 1;
  if (grid::remove_row_names(found.cells) || is_list) found.odd_row = 0;
  return found;
}

struct Symbol {
  std::string_view text;
  std::size_t count = 0;
};

// The three commonest, in that order. Where there are fewer, the rest have a count of 0.
std::array<Symbol, 3> symbols_of(const Cells& cells) {
  std::array<Symbol, 3> symbols{};
  for (const std::string_view cell : cells) {
    if (std::ranges::find(symbols, cell, &Symbol::text) != symbols.end()) continue;
    Symbol symbol{cell, static_cast<std::size_t>(std::ranges::count(cells, cell))};
    for (Symbol& kept : symbols) {
      if (symbol.count > kept.count) std::swap(symbol, kept);
    }
  }
  return symbols;
}

// A faulty board must be told from faulty moves. Three columns hold 18 discs, so half a board's worth of
// cells that are nearly all of three symbols is no game. Neither is a row's worth that is mostly empty.
bool is_meant_as_board(const Cells& cells, const std::array<Symbol, 3>& symbols) {
  const std::size_t covered = symbols[0].count + symbols[1].count + symbols[2].count;
  if (cells.size() < column_count || covered * 10 < cells.size() * 9) return false;
  const bool is_mostly_empty = symbols[0].count * 2 > cells.size() &&
                               (symbols[0].text == "0" || grid::is_always_empty(symbols[0].text));
  if (cells.size() < cell_count / 2 && !is_mostly_empty) return false;
  const bool is_whole = cells.size() == cell_count && covered == cell_count;
  for (std::size_t index = 1; index < cells.size(); ++index) {
    const std::string_view cell = cells[index];
    if (is_whole && grid::rank_as_starter(cell) != grid::unranked && symbols[1].count > 0) return true;
    // The dashes of "1-2-1" are not side by side.
    if (cell == cells[index - 1] && grid::rank_as_empty(cell) != grid::unranked) return true;
  }
  return false;
}

// The UCI data set writes b for a blank, and lists the columns from the left, each from the bottom.
bool is_by_columns(const Grid& grid) {
  return grid.rows == 1 &&
         std::ranges::all_of(grid.cells, [](auto cell) { return consists_of(cell, "bxo"); }) &&
         std::ranges::count(grid.cells, std::string_view("b")) > 0;
}

Bitboard discs_of(const Grid& grid, std::string_view symbol) {
  const bool by_columns = is_by_columns(grid);
  Bitboard discs = 0;
  for (int index = 0; index < cell_count; ++index) {
    if (grid.cells[index] != symbol) continue;
    discs |= by_columns ? cell_at(index / row_count, index % row_count)
                        : cell_at(index % column_count, row_count - 1 - index / column_count);
  }
  return discs;
}

// Who moved first follows from the counts, or else from which can be reached, or else from custom.
Parsed<Reading> read_sides(const Grid& grid, Symbol first, Symbol second) {
  const bool is_even = first.count == second.count;
  if (is_even ? grid::rank_as_starter(second.text) < grid::rank_as_starter(first.text)
              : second.count > first.count) {
    std::swap(first, second);
  }
  const Bitboard usual_starter = discs_of(grid, first.text);
  const Bitboard other_side = discs_of(grid, second.text);
  const Parsed<Record> usual = find_move_order(usual_starter, other_side);
  if (is_even && first.count > 0) {
    if (const Parsed<Record> swapped = find_move_order(other_side, usual_starter)) {
      if (!usual) return Reading{*swapped};
      if (grid::rank_as_starter(first.text) == grid::unranked) return Refusal{Cause::board_symbols};
      return Reading{*usual, Refusal{Cause::starter_assumed}.with("symbol", first.text)};
    }
  }
  if (!usual) return usual.refusal();
  return Reading{*usual};
}

// A symbol such as 0, o or a black circle is a disc on some boards and an empty cell on others. The most
// usual meaning that makes a legal board is taken.
Parsed<Reading> read_symbols(const Grid& grid, std::array<Symbol, 3> symbols) {
  const auto rank = [](const Symbol& symbol) { return grid::rank_as_empty(symbol.text); };
  const bool is_full = symbols[1].count == cell_count / 2;
  std::optional<Refusal> usual_refusal;
  for (auto empty = symbols.begin(); empty != symbols.end(); ++empty) {
    std::iter_swap(empty, std::ranges::min_element(empty, symbols.end(), {}, rank));
    const bool is_certain = grid::is_always_empty(empty->text);
    if (is_full && !is_certain) return read_sides(grid, symbols[0], symbols[1]);
    if (rank(*empty) == grid::unranked) break;
    const auto index = empty - symbols.begin();
    Parsed<Reading> reading = read_sides(grid, symbols[(index + 1) % 3], symbols[(index + 2) % 3]);
    if (reading || is_certain) return reading;
    if (!usual_refusal) usual_refusal = reading.refusal();
  }
  return usual_refusal.value_or(Refusal{Cause::board_symbols});
}

// Spares a long file of games the search for cells. Such a run of digits starts no grid.
bool has_many_moves(std::string_view plain) {
  const std::string_view run = plain.substr(0, plain.find_first_not_of("1234567"));
  return run.size() > column_count && !consists_of(run, "12") && !run.starts_with("1234567");
}

}  // namespace

std::string to_grid(const Position& position) {
  std::string text;
  for (int row = row_count - 1; row >= 0; --row) {
    for (int column = 0; column < column_count; ++column) {
      const Bitboard cell = cell_at(column, row);
      const char disc = (position.discs(Side::first) & cell) != 0 ? 'x' : 'o';
      text += (position.occupied() & cell) != 0 ? disc : '.';
      text += column + 1 < column_count ? ' ' : '\n';
    }
  }
  return text;
}

std::optional<Parsed<Reading>> read_grid(std::string_view plain) {
  if (has_many_moves(plain)) return std::nullopt;
  // Each inner list of "[[0, 0, ...], [0, 0, ...]]" is a row.
  std::string lines(plain);
  for (std::size_t at = 1; at < lines.size(); ++at) {
    if (lines[at - 1] == ']' && lines[at] == ',') lines[at] = '\n';
  }
  const Grid grid = grid_of(lines);
  const auto symbols = symbols_of(grid.cells);
  if (!is_meant_as_board(grid.cells, symbols)) return std::nullopt;
  if (grid.odd_row != 0)
    return Refusal{Cause::board_row}.with("row", grid.odd_row).with("cells", grid.odd_row_cells);
  if (grid.cells.size() != cell_count)
    return Refusal{Cause::board_size}.with("cells", static_cast<int>(grid.cells.size()));
  if (symbols[0].count + symbols[1].count + symbols[2].count != cell_count)
    return Refusal{Cause::board_symbols};
  return read_symbols(grid, symbols);
}

GridLine grid_line(std::string_view plain) {
  if (has_many_moves(plain)) return GridLine::none;
  const auto [cells, has_prose] = grid::cells_of(plain);
  if (cells.empty()) return has_prose ? GridLine::none : GridLine::frame;
  // A cell too few or too many still belongs to the board, as does a name at either end.
  const auto usable =
      std::ranges::count_if(cells, [](auto cell) { return !consists_of(cell, "3456789cdfg"); });
  return usable >= column_count - 1 && cells.size() <= column_count + 2 ? GridLine::row : GridLine::none;
}

}  // namespace connect4
