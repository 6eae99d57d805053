// Edit board: a button on every cell, and what the discs come to.
#include <connect4/app/editor_screen.h>
#include <connect4/game/cell_names.h>
#include <connect4/game/notation.h>
#include <connect4/view/board.h>
#include <connect4/view/caption.h>
#include <connect4/view/header.h>
#include <connect4/view/marks.h>
#include <connect4/view/words.h>

#include <algorithm>

namespace connect4 {
namespace {

std::string editor_cell_id(Bitboard cell) { return "edit-" + cell_names(cell).front(); }

void add_editor_cell(Composer& out, Rect rect, const EditorScreen& screen, Bitboard cell) {
  const Discs& discs = screen.discs();
  for (const Side side : both_sides) {
    if ((discs.of(side) & cell) != 0) out.add_disc(rect.square(rect.w * 0.81F), side);
  }
  const Bitboard floating = discs.all() & ~(discs.all() << 1) & ~bottom_row;
  if ((floating & cell) != 0)
    add_mark_badge(out, rect.square(rect.w * 0.36F).moved(rect.w * 0.3F, rect.w * 0.3F), Mark::mistake);
  Node& node = add_cell_node(out, Role::button, rect, cell, {discs.first, discs.second});
  node.id = editor_cell_id(cell);
  node.look = Look::cell;
  node.action = ChangeCell{cell};
  node.skip_tab = cell != screen.cursor();
}

void add_editor_board(Composer& out, const BoardPlace& place, const EditorScreen& screen) {
  add_board_picture(out, place);
  add_lane_marks(out, place);
  out.add(Role::toolbar, "cells", out.say(Message::board), place.grid);
  out.parent = "cells";
  for (int row = row_count - 1; row >= 0; --row) {
    for (int column = 0; column < column_count; ++column)
      add_editor_cell(out, place.cell(column, row), screen, cell_at(column, row));
  }
  out.parent.clear();
}

// Focus goes to a new layer's home, and so follows the cursor.
void add_cursor(Composer& out, Bitboard cursor) {
  const auto step = [&](std::string_view key, int across, int up) {
    out.shortcut(key, PointAtCell{cell_at(std::clamp(column_of(cursor) + across, 0, column_count - 1),
                                          std::clamp(row_of(cursor) + up, 0, row_count - 1))});
  };
  step("ArrowLeft", -1, 0);
  step("ArrowRight", 1, 0);
  step("ArrowUp", 0, 1);
  step("ArrowDown", 0, -1);
  out.scene.home = editor_cell_id(cursor);
  out.scene.layer += out.scene.home;
}

Caption editor_caption(const Composer& out, const EditorScreen& screen) {
  const std::string first = out.colour(Side::first);
  const std::string second = out.colour(Side::second);
  Caption caption{.headline =
                      out.say(Message::editor_counts, {{"first", first},
                                                       {"firsts", std::popcount(screen.discs().first)},
                                                       {"second", second},
                                                       {"seconds", std::popcount(screen.discs().second)}})};
  if (screen.game() || screen.needs_swap()) {
    caption.detail = out.say(screen.game() ? Message::editor_how : Message::editor_swap,
                             {{"first", first}, {"second", second}});
  } else {
    caption.detail = to_words(Notice(Message::editor_refused, screen.game().refusal()), out.locale.words);
  }
  return caption;
}

void add_editor_tools(Composer& out, Rect rect, const EditorScreen& screen) {
  const bool has_discs = screen.discs().all() != 0;
  add_buttons(out, rect,
              {{.name = Message::undo,
                .icon = Icon::undo,
                .action = Undo{},
                .shortcut = "U",
                .enabled = screen.can_undo()},
               {.name = Message::clear,
                .icon = Icon::trash,
                .action = ClearBoard{},
                .shortcut = "C",
                .enabled = has_discs},
               {.name = Message::swap_colours,
                .icon = Icon::again,
                .action = SwapColours{},
                .shortcut = "S",
                .enabled = has_discs,
                .short_name = Message::swap},
               {.name = Message::cancel, .icon = Icon::close, .action = CloseScreen{}},
               {.name = Message::done,
                .icon = Icon::check,
                .action = Confirm{},
                .shortcut = "D",
                .enabled = static_cast<bool>(screen.game()),
                .look = Look::primary}});
}

}  // namespace

template <>
void compose(Composer& out, const EditorScreen& shown) {
  const Caption caption = editor_caption(out, shown);
  // Room for the longest cause at all times, so that no cell moves from under the finger.
  const Block words_block{.tight = is_wide(out) ? 77.0F : 62.0F, .roomy = 84, .most = 132};
  const auto stage =
      lay_out_stage(out, Lane::digits, std::array{header_block}, std::array{words_block, bar_block(out)});
  const auto [header, words, tools] = stage.blocks;
  // The way to set discs is worth saying once.
  out.scene.spoken =
      shown.game() && shown.can_undo() ? spoken(out, {.headline = caption.headline}) : spoken(out, caption);
  add_header(out, header, out.say(Message::edit_board));
  add_editor_board(out, stage.board, shown);
  add_caption(out, words, caption);
  add_editor_tools(out, tools, shown);
  add_cursor(out, shown.cursor());
}

}  // namespace connect4
