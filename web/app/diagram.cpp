#include <connect4/app/diagram.h>
#include <connect4/game/cell_names.h>
#include <connect4/game/text.h>
#include <connect4/store/fields.h>

#include <cassert>

namespace connect4 {
namespace {

std::optional<Notice> set_marks(Bitboard& marks, std::string_view value) {
  constexpr std::size_t quote_limit_bytes = 40;
  Bitboard cells = 0;
  std::string bad;
  for (const std::string_view name : split(value, " \t\r\n,")) {
    const std::optional<Bitboard> cell = parse_cell_name(keyword(name));
    cells |= cell.value_or(0);
    if (!cell) append_item(bad, " ", name);
  }
  if (!bad.empty()) return Notice(Message::attribute_marks, {{"marks", bad.substr(0, quote_limit_bytes)}});
  marks = cells;
  return std::nullopt;
}

std::optional<Notice> set_for_diagram(Attributes& asked, Bitboard& marks, std::string_view name,
                                      std::string_view value) {
  return name == "marks" ? set_marks(marks, value) : set_attribute(asked, name, value);
}

}  // namespace

Diagram read_diagram(std::span<const std::string> attributes) {
  assert(attributes.size() % 2 == 0);
  Diagram diagram;
  Attributes asked;
  for (std::size_t index = 0; index < attributes.size(); index += 2)
    set_for_diagram(asked, diagram.marks, attributes[index], attributes[index + 1]);
  diagram.record = asked.place.setup.position.prefix(asked.place.move.value_or(cell_count));
  diagram.theme = asked.theme.value_or(ThemeChoice::automatic);
  return diagram;
}

std::optional<Notice> diagram_objection(std::string_view name, std::string_view value) {
  Attributes asked;
  Bitboard marks = 0;
  return set_for_diagram(asked, marks, name, value);
}

}  // namespace connect4
