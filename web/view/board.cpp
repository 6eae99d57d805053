#include <connect4/game/notation.h>
#include <connect4/view/board.h>
#include <connect4/view/marks.h>

#include <algorithm>

namespace connect4 {
namespace {

bool is_odd(int row) { return (cell_at(0, row) & odd_rows) != 0; }

void add_cell(Composer& out, Rect rect, int column, int row, bool with_threats) {
  const Record& record = out.screen.board();
  const Position& position = record.position();
  const Bitboard cell = cell_at(column, row);
  std::string content = out.say(Message::cell_empty);
  std::string label;
  const auto remark = [&](const std::string& words) {
    content = out.say(Message::name_and_remark, {{"name", content}, {"remark", words}});
  };
  for (const Side side : both_sides) {
    if ((position.discs(side) & cell) != 0) {
      content = out.colour(side);
      label = out.colour_initial(side);
    }
    if (with_threats && (position.threats(side) & cell) != 0) {
      remark(out.say(is_odd(row) ? Message::cell_odd_threat : Message::cell_even_threat,
                     {{"colour", out.colour(side)}}));
      label += out.colour_initial(side) + "?";
    }
  }
  const bool last = !record.empty() && record.last_column() == column && position.height(column) == row + 1;
  if (last) remark(out.say(Message::cell_last_move));
  if ((position.winning_discs() & cell) != 0) {
    remark(out.say(Message::cell_winning_line));
    label = "(" + label + ")";
  }
  const std::string name =
      out.say(Message::cell, {{"row", row + 1}, {"column", column + 1}, {"content", content}});
  Node& node = out.add(Role::cell, cell_id(column, row), name, rect);
  node.label = label;
  node.style.size = std::max(rect.w * 0.45F, smallest_text);
}

void add_threat_marks(Composer& out, const BoardPlace& place, int column, int row) {
  const Position& position = out.screen.board().position();
  const auto threatens = [&](Side side) { return (position.threats(side) & cell_at(column, row)) != 0; };
  const int count = static_cast<int>(std::ranges::count_if(both_sides, threatens));
  if (count == 0) return;
  const Rect cell = place.cell(column, row);
  const Style style{Font::strong, std::max(cell.w * 0.19F, smallest_text)};
  const float disc = std::min(cell.w * 0.3F, (cell.w * 0.84F) - (style.size * line_spacing));
  Rect inside = cell.centred(cell.w, disc + (style.size * line_spacing));
  out.decorate(cell.square(cell.w * 0.82F), Look::threat);
  Rect discs = inside.cut_top(disc).centred(disc * static_cast<float>(count), disc);
  for (const Side side : both_sides) {
    if (threatens(side)) out.add_disc(discs.cut_left(disc), side);
  }
  const std::string odd = out.say(Message::odd);
  const std::string even = out.say(Message::even);
  const bool spelled = std::max(out.text_width(odd, style), out.text_width(even, style)) <= cell.w * 0.72F;
  const std::string letter = out.say(is_odd(row) ? Message::odd_initial : Message::even_initial);
  out.add_text(inside, spelled ? (is_odd(row) ? odd : even) : letter, style);
}

void add_cells(Composer& out, const BoardPlace& place, bool with_threats) {
  add_board_picture(out, place);
  for (const Side side : both_sides) {
    if (!with_threats) break;
    for (const Threat& threat : threats_of(out.screen.board().position(), side))
      add_four(out, place, threat.four, side);
  }
  out.add(Role::table, "board", out.say(Message::board), place.grid);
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

}  // namespace

std::string cell_id(int column, int row) { return "cell-" + column_text(column) + "-" + row_text(row); }

void add_board_picture(Composer& out, const BoardPlace& place) {
  out.scene.board.motion = out.app.motion;
  if (place.has_stand) out.scene.board.title = out.say(Message::title);
  out.decorate(place.grid, Look::board);
}

void add_board(Composer& out, const BoardPlace& place) { add_cells(out, place, false); }

void add_board_with_threats(Composer& out, const BoardPlace& place) {
  add_cells(out, place, !out.screen.board().is_over());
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
    if (!note.empty()) name = out.say(Message::name_and_remark, {{"name", name}, {"remark", note}});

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
      // It clings to the middle of its column, and yet passes to the next without a jump.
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
  out.decorate(place.cell(column, position.height(column)), Look::target);
}

}  // namespace connect4
