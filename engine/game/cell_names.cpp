#include <connect4/game/cell_names.h>

namespace connect4 {

std::vector<std::string> cell_names(Bitboard cells) {
  std::vector<std::string> names;
  for (; cells != 0; cells &= cells - 1) {
    names.push_back({static_cast<char>('a' + column_of(cells)), static_cast<char>('1' + row_of(cells))});
  }
  return names;
}

std::optional<Bitboard> parse_cell_name(std::string_view name) {
  if (name.size() != 2) return std::nullopt;
  const int column = name[0] - 'a';
  const int row = name[1] - '1';
  if (column < 0 || column >= column_count || row < 0 || row >= row_count) return std::nullopt;
  return cell_at(column, row);
}

}  // namespace connect4
