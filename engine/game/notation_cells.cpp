#include <connect4/game/bitboard.h>
#include <connect4/game/notation_cells.h>
#include <connect4/game/text.h>

#include <cstdint>
#include <optional>

namespace connect4::grid {
namespace {

constexpr std::string_view decoration = " \t\"'`[](){}<>,;:|/\\=";
constexpr std::string_view cell_letters = "xorybew";
constexpr std::string_view cell_words = "-1 null none nil empty red yellow blue black white";
// Those up to "empty" never stand for a disc.
constexpr std::string_view empty_symbols =
    ". _ · - null none nil empty 0 * e b ⚪ ⚫ ⬜ ⬛ white black o ○ ◯ • □ 🔵 🟦 blue -1";
constexpr std::string_view starter_symbols = "x ❌ r red 🔴 🟥 0 1 ● ⚫ black a b y yellow 🟡 🟨 🔵 o";

// "1", "+1", "1." and "1.0" are one symbol, as are "red" and a chat's "red_circle".
std::string_view without_suffix(std::string_view word) {
  if (word.size() > 1 && word[0] == '+' && is_digit(word[1])) word.remove_prefix(1);
  for (const std::string_view suffix : {".", ".0", "_circle"}) {
    if (!word.ends_with(suffix)) continue;
    const std::string_view stem = word.substr(0, word.size() - suffix.size());
    if ((stem.size() == 1 && is_digit(stem[0])) || has_word(cell_words, stem)) return stem;
  }
  return word;
}

bool is_border(std::string_view word) {
  if (contains(word, '+')) return consists_of(word, "+-");
  return word.size() > column_count && word.size() != cell_count && consists_of(word, "-_");
}

bool is_prose(std::string_view word) {
  int foreign_letters = 0;
  int symbols = 0;
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (is_letter(word[at]) && !contains(cell_letters, word[at])) ++foreign_letters;
    if (word.find(word[at]) == at) ++symbols;
  }
  const bool is_rows = word.size() % column_count == 0 && (symbols <= 3 || word == "abcdefg");
  return foreign_letters > 1 && !is_rows;
}

void add_word(CellLine& line, std::string_view word) {
  if (has_word(cell_words, word)) return line.cells.push_back(word);
  if (is_border(word)) return;
  if (is_prose(word)) {
    line.has_prose = true;
    return;
  }
  while (!word.empty()) line.cells.push_back(take_character(word));
}

CellLine visible_cells(std::string_view text) {
  CellLine line;
  for (const std::string_view word : split(text, decoration)) add_word(line, without_suffix(word));
  return line;
}

// In "| | |x|o| | | |" and ",,x,o,,," only the delimiters show where the empty cells are.
std::optional<Cells> delimited_cells(std::string_view text, char delimiter) {
  constexpr std::string_view blank = "empty";
  if (!contains(text, delimiter)) return std::nullopt;
  Cells cells;
  for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
    end = text.find(delimiter, start);
    const Cells field = visible_cells(text.substr(start, end - start)).cells;
    if (field.size() > 1) return std::nullopt;
    cells.push_back(field.empty() ? blank : field[0]);
  }
  if (delimiter == '|') {
    const bool has_sides =
        cells.size() == column_count + 2 && (cells.front() == blank || cells.back() == blank);
    if (has_sides) return Cells(cells.begin() + 1, cells.end() - 1);
  } else if (cells.size() % column_count == 1 && cells.back() == blank) {
    cells.pop_back();
  }
  if (cells.size() != column_count && cells.size() != cell_count) return std::nullopt;
  return cells;
}

// Whether `count` cells, `stride` apart, count up or down by `step` as "1 2 3" and "c b a" do.
bool counts(const Cells& cells, std::size_t start, std::size_t stride, int count, int step) {
  for (int index = 0; index < count; ++index) {
    const std::string_view cell = cells[start + index * stride];
    if (cell.size() != 1 || cell[0] != cells[start][0] + index * step) return false;
  }
  return true;
}

void remove_column_names(Cells& cells) {
  for (std::size_t start = 0; start + column_count <= cells.size();) {
    if (counts(cells, start, 1, column_count, 1)) {
      cells.erase(cells.begin() + start, cells.begin() + start + column_count);
    } else {
      ++start;
    }
  }
}

enum class Edge : std::uint8_t { left, right };

bool remove_row_names_at(Cells& cells, Edge edge) {
  const std::size_t width = cells.size() / row_count;
  if (cells.size() % row_count != 0 || width <= column_count) return false;
  const std::size_t start = edge == Edge::left ? 0 : width - 1;
  if (!counts(cells, start, width, row_count, 1) && !counts(cells, start, width, row_count, -1)) return false;
  for (std::size_t row = row_count; row-- > 0;) cells.erase(cells.begin() + start + row * width);
  return true;
}

}  // namespace

CellLine cells_of(std::string_view line) {
  CellLine found = visible_cells(line);
  for (const char delimiter : std::string_view("|,;\t]")) {
    if (auto cells = delimited_cells(line, delimiter)) {
      found.cells = std::move(*cells);
      break;
    }
  }
  remove_column_names(found.cells);
  const std::size_t size = found.cells.size();
  const bool is_caption = found.has_prose && size < column_count;
  if (is_caption || (size > column_count && size != cell_count && are_dashes(found.cells)))
    found.cells.clear();
  return found;
}

bool are_dashes(const Cells& cells) {
  for (const std::string_view cell : cells) {
    if (!consists_of(cell, "-_")) return false;
  }
  return true;
}

bool remove_row_names(Cells& cells) {
  const bool on_left = remove_row_names_at(cells, Edge::left);
  return remove_row_names_at(cells, Edge::right) || on_left;
}

std::size_t rank_as_empty(std::string_view symbol) { return find_word(empty_symbols, symbol); }
std::size_t rank_as_starter(std::string_view symbol) { return find_word(starter_symbols, symbol); }
bool is_always_empty(std::string_view symbol) { return rank_as_empty(symbol) <= rank_as_empty("empty"); }

}  // namespace connect4::grid
