#include <connect4/game/notation.h>
#include <connect4/view/board.h>

#include <algorithm>
#include <bit>
#include <cassert>

namespace connect4 {
namespace {

void add_cell(Composer& out, const BoardPlace& place, Bitboard cell) {
  const Record& record = out.screen.board();
  const Position& position = record.position();
  const Rect rect = place.cell(cell);
  Node& node =
      add_cell_node(out, Role::cell, rect, cell, {position.discs(Side::first), position.discs(Side::second)});
  if (cell == record.last_disc()) node.name = out.with_remark(node.name, out.say(Message::cell_last_move));
  if ((position.winning_discs() & cell) != 0) {
    node.name = out.with_remark(node.name, out.say(Message::cell_winning_line));
    node.label = "(" + node.label.value_or("") + ")";
  }
  node.style.size = std::max(rect.w * 0.45F, smallest_text);
}

}  // namespace

std::string cell_id(Bitboard cell) {
  return "cell-" + column_text(column_of(cell)) + "-" + row_text(row_of(cell));
}

void add_board_picture(Composer& out, const BoardPlace& place) {
  out.scene.board.motion = out.app.motion;
  if (place.has_stand) out.scene.board.title = out.say(Message::title);
  out.decorate(place.grid, Look::board);
}

Node& add_cell_node(Composer& out, Role role, Rect rect, Bitboard cell,
                    const std::array<Bitboard, 2>& discs) {
  assert(std::has_single_bit(cell));
  std::string content = out.say(Message::cell_empty);
  std::string label;
  for (const Side side : both_sides) {
    if ((discs[static_cast<std::size_t>(side)] & cell) == 0) continue;
    content = out.colour(side);
    label = out.colour_initial(side);
  }
  const std::string name = out.say(
      Message::cell, {{"row", row_of(cell) + 1}, {"column", column_of(cell) + 1}, {"content", content}});
  Node& node = out.add(role, cell_id(cell), name, rect);
  node.label = label;
  return node;
}

Node& remark_on_cell(Composer& out, Bitboard cell, std::string_view remark) {
  const auto node = std::ranges::find(out.scene.nodes, cell_id(cell), &Node::id);
  assert(node != out.scene.nodes.end());
  node->name = out.with_remark(node->name, remark);
  return *node;
}

void add_board(Composer& out, const BoardPlace& place) {
  add_board_picture(out, place);
  out.add(Role::table, "board", out.say(Message::board), place.grid);
  for (int row = row_count - 1; row >= 0; --row) {
    const std::string row_id = "row-" + row_text(row);
    out.parent = "board";
    out.add(Role::row, row_id, "", place.grid.row(row_count - 1 - row, row_count));
    out.parent = row_id;
    for (int column = 0; column < column_count; ++column) add_cell(out, place, cell_at(column, row));
  }
  out.parent.clear();
}

void add_column_buttons(Composer& out, const BoardPlace& place, const Columns& columns) {
  const Interaction& interaction = out.interaction;
  const Position& position = out.screen.board().position();
  const Rect whole = place.lane.down_to(place.grid);
  out.add(Role::toolbar, "columns", out.say(Message::drop_a_disc), whole);
  out.parent = "columns";
  for (int column = 0; column < column_count; ++column) {
    const std::string& note = columns.notes[column];
    const bool suggested = columns.advice && columns.advice->column == column;
    const Message message = !position.has_room(column) ? Message::column_name_full
                            : suggested                ? Message::column_name_suggested
                                                       : Message::column_name;
    std::string name = out.say(message, {{"column", column + 1}});
    if (!note.empty()) name = out.with_remark(name, note);

    Node& node =
        out.add(Role::button, column_id(column), name, whole.column(column, column_count), Look::column);
    const bool open = out.screen.accepts_moves(out.app) && position.has_room(column);
    node.label = note.empty() ? column_text(column) : note;
    if (suggested) node.label = "[" + column_text(column) + "]";
    node.shortcut = column_text(column);
    node.action = Drop{column};
    node.disabled = !open || columns.barred[column];
    node.skip_tab = column != interaction.column;
    // The mouse outranks the keyboard while it is over the board.
    const bool keyed = node.id == interaction.focus_ring && !out.scene.board.ghost_column;
    const bool pointed = node.id == interaction.hover || node.id == interaction.press;
    if (open && (pointed || keyed)) {
      // The disc in hand clings to the middle of its column, and yet passes to the next without a jump.
      const float off_centre = pointed ? std::clamp(interaction.across, 0.0F, 1.0F) - 0.5F : 0;
      out.scene.board.ghost_column = column;
      out.scene.board.hand_offset = 4 * off_centre * off_centre * off_centre;
    }
  }
  out.parent.clear();
  out.scene.home = column_id(interaction.column);
}

void add_lane_marks(Composer& out, const BoardPlace& place, const Columns& columns) {
  const Position& position = out.screen.board().position();
  out.scene.board.lane_top = place.lane.y;
  for (int column = 0; column < column_count && !position.is_over(); ++column) {
    Rect slot = place.lane.column(column, column_count);
    slot.cut_top(std::max(slot.h - std::max(0.42F * slot.w, 24.0F), 0.0F));
    if (columns.advice && columns.advice->column == column) {
      if (out.scene.board.ghost_column != column)
        out.add_icon(slot.square(slot.h * 0.9F), Icon::down, Ink::good);
      add_target(out, place, position, column);
    } else if (columns.numbered && slot.h >= smallest_text * line_spacing &&
               out.scene.board.ghost_column != column) {
      out.add_text(slot, column_text(column),
                   {Font::strong, std::max(slot.h * 0.36F, smallest_text), Ink::muted});
    }
  }
}

void add_target(Composer& out, const BoardPlace& place, const Position& position, int column) {
  assert(position.has_room(column));
  out.decorate(place.cell(column, position.height(column)), Look::target);
}

}  // namespace connect4
