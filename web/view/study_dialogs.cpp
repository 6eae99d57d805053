// The analysis board's rarer tools, and the field for a comment.
#include <connect4/app/analysis_screen.h>
#include <connect4/app/study_dialogs.h>
#include <connect4/view/dialog.h>

namespace connect4 {
namespace {

void add_line_tools(Composer& out, Rect& rest, const StudyDialog& shown) {
  const Record& move = shown.game().record();
  const std::optional<Record> side_line = side_line_start(shown.game().moves);
  add_dialog_buttons(out, rest,
                     {{.name = Message::comment,
                       .icon = Icon::comment,
                       .action = OpenDialog{CommentDialog::name},
                       .shortcut = "C",
                       .enabled = !move.empty()},
                      {.name = Message::make_main_line,
                       .icon = Icon::flag,
                       .action = MakeMainLine{},
                       .enabled = side_line.has_value()}});
  add_dialog_buttons(out, rest,
                     {{.name = Message::delete_line,
                       .icon = Icon::trash,
                       .action = DeleteMoves{side_line.value_or(move)},
                       .enabled = side_line.has_value()},
                      {.name = Message::delete_from_here,
                       .icon = Icon::trash,
                       .action = DeleteMoves{move},
                       .enabled = !move.empty()},
                      {.name = Message::undo_delete,
                       .icon = Icon::undo,
                       .action = UndoDelete{},
                       .enabled = shown.can_undo_delete()}});
}

void add_copy_tools(Composer& out, Rect& rest, const Game& game) {
  const bool has_moves = !moves_after(game.moves, {}).empty();
  add_dialog_buttons(
      out, rest,
      {{.name = Message::copy_moves,
        .icon = Icon::list,
        .action = CopyAs{CopyAs::Form::moves},
        .enabled = !game.record().empty()},
       {.name = Message::copy_grid, .icon = Icon::calendar, .action = CopyAs{CopyAs::Form::grid}},
       {.name = Message::copy_study,
        .icon = Icon::book,
        .action = CopyAs{CopyAs::Form::annotated},
        .enabled = has_moves}});
}

}  // namespace

template <>
void compose(Composer& out, const StudyDialog& shown) {
  if (!shown.uncopied().empty()) {
    add_dialog(out, Message::copy_by_hand, [&](Rect& rest) {
      add_dialog_heading(out, rest, out.say(Message::copy_by_hand));
      add_dialog_text_area(out, rest, Message::copy_by_hand, shown.uncopied()).read_only = true;
      add_dialog_buttons(out, rest, {close_button(Message::close)});
    });
    return;
  }
  add_dialog(out, Message::study_title, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::study_title));
    add_dialog_text(out, rest, "");
    add_line_tools(out, rest, shown);
    rest.cut_top(out.metrics.size(4, 12));
    add_copy_tools(out, rest, shown.game());
    add_dialog_buttons(out, rest,
                       {{.name = Message::save_picture, .icon = Icon::save, .action = SavePicture{}},
                        close_button(Message::close)});
  });
  out.scene.home = id_of(shown.game().record().empty() ? Message::close : Message::comment);
}

template <>
void compose(Composer& out, const CommentDialog& shown) {
  add_dialog(out, Message::comment, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::comment_title, {{"number", shown.move().size()}}));
    add_dialog_text(out, rest, "");
    add_dialog_text_area(out, rest, Message::comment, shown.draft());
    add_dialog_buttons(
        out, rest,
        {close_button(Message::cancel), {.name = Message::save, .action = Confirm{}, .look = Look::primary}});
    out.shortcut("Enter", Confirm{});
  });
  // A tap beside the card is how a phone's keyboard is put away, and must not discard what was typed.
  out.scene.backdrop = {};
}

}  // namespace connect4
