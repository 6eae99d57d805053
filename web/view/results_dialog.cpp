// The tally for every opponent, and the question before it is reset.
#include <connect4/app/dialogs.h>
#include <connect4/view/dialog.h>
#include <connect4/view/words.h>

#include <array>
#include <utility>
#include <vector>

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

// The five levels, every rating taken together, and two people.
std::vector<std::pair<std::string, TallyRow>> rows_of(const Composer& out) {
  const Tally& tally = out.app.library.tally();
  std::vector<std::pair<std::string, TallyRow>> rows;
  for (std::size_t level = 0; level < level_names.size(); ++level) {
    const Seat opponent{static_cast<Level>(level)};
    rows.emplace_back(opponent_title(out, opponent), tally.against(opponent));
  }
  Tally rated;
  for (const TallyRow& row : tally.rows()) {
    if (row.opponent.computer && !row.opponent.computer->level()) rated.add({{}, row.counts}, 1);
  }
  if (!rated.rows().empty()) rows.emplace_back(out.say(Message::results_rated), rated.rows().front());
  rows.emplace_back(opponent_title(out, {}), tally.against({}));
  return rows;
}

void add_table(Composer& out, Rect& rest) {
  const std::string dialog = out.parent;
  const auto rows = rows_of(out);
  const int count = static_cast<int>(rows.size()) + 1;
  const Rect table = rest.cut_top(out.metrics.size(19, 34) * static_cast<float>(count), out.metrics.gap());
  out.add(Role::table, "results-table", out.say(Message::results_table), table);
  add_table_row(out, table.row(0, count), 0,
                {out.say(Message::opponent), out.say(Message::wins), out.say(Message::helped),
                 out.say(Message::losses), out.say(Message::draws)});
  for (int index = 1; index < count; ++index) {
    const auto& [title, row] = rows[index - 1];
    std::array<std::string, 5> cells = {title};
    for (std::size_t each = 0; each < row.counts.size(); ++each)
      cells[each + 1] = std::to_string(row.counts[each]);
    add_table_row(out, table.row(index, count), index, cells);
  }
  out.parent = dialog;
}

}  // namespace

template <>
void compose(Composer& out, const ResultsDialog& /*shown*/) {
  const Library& library = out.app.library;
  add_dialog(out, Message::results, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::results));
    add_table(out, rest);
    add_dialog_text(out, rest, out.say(Message::results_text));
    add_dialog_buttons(out, rest,
                       {{.name = Message::reset,
                         .icon = Icon::again,
                         .action = OpenDialog{ResetDialog::name},
                         .enabled = library.is_complete && !library.tally().rows().empty()},
                        close_button(Message::close)});
  });
  out.scene.home = id_of(Message::close);
}

template <>
void compose(Composer& out, const ResetDialog& /*shown*/) {
  add_dialog(out, Message::reset_title, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::reset_title));
    add_dialog_text(out, rest, out.say(Message::reset_text));
    add_dialog_buttons(out, rest,
                       {close_button(Message::cancel, OpenDialog{ResultsDialog::name}),
                        {.name = Message::reset_results, .action = Confirm{}, .look = Look::danger}});
  });
  out.scene.home = id_of(Message::cancel);
}

}  // namespace connect4
