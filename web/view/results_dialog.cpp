// The tally for every opponent, and the question before it is reset.
#include <connect4/view/dialog.h>
#include <connect4/view/screens.h>
#include <connect4/view/words.h>

#include <array>

namespace connect4 {
namespace {

void add_table_row(Composer& out, Rect rect, int row, const std::array<std::string, 5>& cells) {
  const std::string id = "results-" + std::to_string(row);
  out.parent = "results-table";
  out.add(Role::row, id, "", rect, row % 2 == 1 ? Look::well : Look::none);
  out.parent = id;
  rect = rect.inset(out.metrics.size(4, 10), 0);
  const Rect title = rect.cut_left(rect.w * 0.29F);
  for (int index = 0; index < static_cast<int>(cells.size()); ++index) {
    const Style style{Font::body, row == 0 ? out.metrics.small() : out.metrics.body(),
                      row == 0 ? Ink::muted : Ink::text, index == 0 ? Align::left : Align::centre};
    out.add_text(index == 0 ? title : rect.column(index - 1, 4), cells[index], style,
                 id + "-" + std::to_string(index))
        .role = Role::cell;
  }
}

void fill_results(Composer& out, Rect& rest) {
  constexpr int rows = opponent_names.size() + 1;
  const std::string dialog = out.parent;
  add_dialog_heading(out, rest, "Results");
  const Rect table = rest.cut_top(out.metrics.size(19, 34) * rows, out.metrics.gap());
  out.add(Role::table, "results-table", "Games by opponent", table);
  add_table_row(out, table.row(0, rows), 0, {"Opponent", "Wins", "Helped", "Losses", "Draws"});
  for (int row = 1; row < rows; ++row) {
    const auto opponent = static_cast<Opponent>(row - 1);
    const auto count = [&](Ending ending) { return std::to_string(out.state.tally.count(opponent, ending)); };
    add_table_row(out, table.row(row, rows), row,
                  {std::string(opponent_title(opponent)), count(Ending::win), count(Ending::helped_win),
                   count(Ending::loss), count(Ending::draw)});
  }
  out.parent = dialog;
  add_dialog_text(out, rest,
                  "A helped win used a hint, an undo or the analysis. Between two players, wins are Red’s.");
  add_dialog_buttons(
      out, rest,
      {{"Reset", Icon::again, {Verb::open_dialog, Dialog::confirm_reset}, "", out.state.tally != Tally{}},
       close_button("Close")});
  out.scene.home = button_id("Close");
}

void fill_confirm_reset(Composer& out, Rect& rest) {
  add_dialog_heading(out, rest, "Reset the results?");
  add_dialog_text(out, rest, "Every win, loss and draw goes back to zero. Solved puzzles stay solved.");
  add_dialog_buttons(out, rest,
                     {close_button("Cancel", Dialog::results),
                      {.name = "Reset results", .action = Verb::reset_tally, .look = Look::danger}});
  out.scene.home = button_id("Cancel");
}

}  // namespace

void add_results(Composer& out) { add_dialog(out, "results-dialog", "Results", fill_results); }
void add_confirm_reset(Composer& out) {
  add_dialog(out, "confirm-reset", "Reset the results?", fill_confirm_reset);
}

}  // namespace connect4
