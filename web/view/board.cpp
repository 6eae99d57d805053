#include <connect4/game/notation.h>
#include <connect4/view/board.h>

#include <algorithm>

namespace connect4 {
namespace {

constexpr std::array<Side, 2> sides = {Side::first, Side::second};

std::string parity(int row) { return (cell_at(0, row) & odd_rows) != 0 ? "odd" : "even"; }

void add_cell(Composer& out, Rect rect, int column, int row, bool with_threats) {
  const Record& record = out.state.shown_record();
  const Position& position = record.position();
  const Bitboard cell = cell_at(column, row);
  std::string content = "empty";
  std::string label;
  for (const Side side : sides) {
    if ((position.discs(side) & cell) != 0) {
      content = out.colour(side);
      label = content.substr(0, 1);
    }
    if (with_threats && (position.threats(side) & cell) != 0) {
      content += ", " + out.colour(side) + " threat on an " + parity(row) + " row";
      label += out.colour(side).substr(0, 1) + "?";
    }
  }
  const bool last = !record.empty() && record.last_column() == column && position.height(column) == row + 1;
  if (last) content += ", last move";
  if ((position.winning_discs() & cell) != 0) {
    content += ", winning line";
    label = "(" + label + ")";
  }
  const std::string name = "Row " + row_text(row) + ", column " + column_text(column) + ": " + content;
  Node& node = out.add(Role::cell, "cell-" + column_text(column) + "-" + row_text(row), name, rect);
  node.label = label;
  node.style.size = std::max(rect.w * 0.45F, smallest_text);
}

void add_threat_marks(Composer& out, const BoardPlace& place, int column, int row) {
  const Position& position = out.state.shown_record().position();
  const auto threatens = [&](Side side) { return (position.threats(side) & cell_at(column, row)) != 0; };
  const int count = static_cast<int>(std::ranges::count_if(sides, threatens));
  if (count == 0) return;
  const Rect cell = place.cell(column, row);
  const Style style{Font::strong, std::max(cell.w * 0.19F, smallest_text)};
  const float disc = std::min(cell.w * 0.3F, (cell.w * 0.84F) - (style.size * line_spacing));
  Rect inside = cell.centred(cell.w, disc + (style.size * line_spacing));
  out.decorate(cell.square(cell.w * 0.82F), Look::threat);
  Rect discs = inside.cut_top(disc).centred(disc * static_cast<float>(count), disc);
  for (const Side side : sides) {
    if (threatens(side)) out.add_disc(discs.cut_left(disc), side);
  }
  const std::string word = parity(row);
  out.add_text(inside, out.text_width("even", style) <= cell.w * 0.72F ? word : word.substr(0, 1), style);
}

const Advice* advice_on_show(const State& state) {
  const Hint* hint = state.hint();
  return hint != nullptr && hint->advice ? &*hint->advice : nullptr;
}

}  // namespace

void add_board_picture(Composer& out, const BoardPlace& place) {
  out.scene.board.motion = out.state.motion;
  out.decorate(place.grid, Look::board);
}

void add_board(Composer& out, const BoardPlace& place, bool with_threats) {
  add_board_picture(out, place);
  with_threats = with_threats && !out.state.shown_record().is_over();
  out.add(Role::table, "board", "Board", place.grid);
  for (int row = row_count - 1; row >= 0; --row) {
    const std::string row_id = "row-" + row_text(row);
    out.parent = "board";
    out.add(Role::row, row_id, "", place.grid.row(row_count - 1 - row, row_count));
    out.parent = row_id;
    for (int column = 0; column < column_count; ++column) {
      add_cell(out, place.cell(column, row), column, row, with_threats);
      if (with_threats) add_threat_marks(out, place, column, row);
    }
  }
  out.parent.clear();
}

void add_column_buttons(Composer& out, const BoardPlace& place,
                        const std::array<std::string, column_count>& notes) {
  const State& state = out.state;
  const Position& position = state.shown_record().position();
  const Match* match = state.match_on_show();
  const Advice* advice = advice_on_show(state);
  const Rect whole = place.lane.down_to(place.grid);
  out.add(Role::group, "columns", "Drop a disc", whole);
  out.parent = "columns";
  for (int column = 0; column < column_count; ++column) {
    std::string name = "Column " + column_text(column);
    if (!position.has_room(column)) name += ", full";
    const bool suggested = advice != nullptr && advice->column == column;
    if (suggested) name += ", suggested";
    if (!notes[column].empty()) name += ", " + notes[column];

    Node& node =
        out.add(Role::button, column_id(column), name, whole.column(column, column_count), Look::column);
    const bool barred = match != nullptr && state.now_ms < match->clicks_barred_until_ms(column);
    const bool open = state.accepts_moves() && position.has_room(column);
    node.label = notes[column].empty() ? column_text(column) : notes[column];
    if (suggested) node.label = "[" + column_text(column) + "]";
    node.shortcut = column_text(column);
    node.action = {Verb::drop, column};
    node.disabled = !open || barred;
    node.skip_tab = column != out.attention.column;
    // The mouse outranks the keyboard while it is over the board.
    const bool keyed = node.id == out.attention.focus_ring && !out.scene.board.ghost_column;
    if (open && (node.id == out.attention.hover || node.id == out.attention.press || keyed))
      out.scene.board.ghost_column = column;
  }
  out.parent.clear();
  out.scene.home = column_id(out.attention.column);
}

void add_lane_marks(Composer& out, const BoardPlace& place) {
  const Advice* advice = advice_on_show(out.state);
  const Position& position = out.state.shown_record().position();
  // In a match the numbers are key hints. Elsewhere the coach speaks of columns by them.
  const bool numbered = out.state.screen != Screen::play || out.shows_keys() || advice != nullptr;
  for (int column = 0; column < column_count && !position.is_over(); ++column) {
    const Rect slot = place.lane.column(column, column_count);
    if (advice != nullptr && advice->column == column) {
      out.add_icon(slot.square(slot.h * 0.9F), Icon::down, Ink::good);
      add_target(out, place, position, column);
    } else if (out.scene.board.ghost_column == column) {
      out.add_icon(slot.square(slot.h * 0.9F), Icon::down, Ink::accent);
    } else if (numbered && slot.h >= smallest_text * line_spacing) {
      out.add_text(slot, column_text(column),
                   {Font::strong, std::max(slot.h * 0.36F, smallest_text), Ink::muted});
    }
  }
}

void add_target(Composer& out, const BoardPlace& place, const Position& position, int column) {
  out.decorate(place.cell(column, position.height(column)), Look::target);
}

}  // namespace connect4
