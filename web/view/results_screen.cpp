// Results: the rating over time, streaks, who has been beaten and the tally; and the question before a reset.
#include <connect4/view/chart.h>
#include <connect4/view/destinations.h>
#include <connect4/view/dialog.h>
#include <connect4/view/form_panel.h>
#include <connect4/view/marks.h>
#include <connect4/view/page.h>
#include <connect4/view/words.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace connect4 {
namespace {

void add_figures(Composer& out, Rect rect, const Progress& progress) {
  const std::array figures = {std::pair(Message::rating, progress.rating()),
                              std::pair(Message::streak, progress.streak()),
                              std::pair(Message::best_streak, progress.best_streak())};
  for (int index = 0; const auto& [name, value] : figures) {
    Rect place = rect.column(index++, figures.size(), out.metrics.size(3, 8));
    out.add(Role::text, id_of(name), out.say(Message::tally, {{"name", out.say(name)}, {"count", value}}),
            place, Look::panel);
    const Style number{Font::strong, std::clamp(place.h * 0.4F, 14.0F, 30 * out.metrics.zoom),
                       name == Message::rating ? Ink::accent : Ink::text};
    place = place.centred(place.w, (number.size + out.metrics.small()) * line_spacing);
    out.add_text(place.cut_top(number.size * line_spacing), std::to_string(value), number);
    out.add_text(place, out.say(name), {Font::body, out.metrics.small(), Ink::muted});
  }
}

// From before the first game to the last, and no more points than a graph can show.
std::vector<int> ratings_of(const Progress& progress) {
  const std::vector<Progress::Step>& steps = progress.steps();
  const std::size_t count = std::min<std::size_t>(steps.size(), 120);
  std::vector<int> ratings = {steps.front().before};
  for (std::size_t point = 1; point <= count; ++point)
    ratings.push_back(steps[(point * steps.size() / count) - 1].after);
  return ratings;
}

void add_rating_chart(Composer& out, Rect rect, const Progress& progress) {
  const std::vector<Progress::Step>& steps = progress.steps();
  out.decorate(rect, Look::panel);
  rect = rect.inset(out.metrics.size(6, 14), out.metrics.size(3, 8));
  if (steps.empty()) {
    out.add_text(rect, out.say(Message::no_rating_yet), {Font::body, out.metrics.body(), Ink::muted},
                 "graph");
    return;
  }
  const std::vector<int> ratings = ratings_of(progress);
  const auto [lowest, highest] = std::ranges::minmax(ratings);
  const int bottom = lowest / 100 * 100;
  const int top = (highest / 100 * 100) + 100;
  const int best = std::max(highest, std::ranges::max_element(steps, {}, &Progress::Step::after)->after);
  out.add(Role::text, "graph",
          out.say(Message::rating_graph, {{"count", static_cast<int>(steps.size())},
                                          {"first", ratings.front()},
                                          {"last", ratings.back()},
                                          {"best", best}}),
          rect);
  add_chart(out, rect, ratings, {bottom, std::to_string(bottom)}, {top, std::to_string(top)});
}

void add_beaten(Composer& out, Rect rect) {
  const int total = static_cast<int>(ladder().size());
  const auto beaten = [&](const Contender& contender) { return is_beaten(out.app.library, contender); };
  const std::string count =
      out.say(Message::beaten_count,
              {{"count", static_cast<int>(std::ranges::count_if(ladder(), beaten))}, {"total", total}});
  std::string words = count;
  for (const Contender& contender : ladder()) {
    if (beaten(contender)) words = out.with_remark(words, out.say(contender.name));
  }
  out.add(Role::text, "beaten", words, rect, Look::panel);
  rect = rect.inset(out.metrics.size(4, 10), out.metrics.size(1, 5));
  out.add_text(rect.cut_top(out.metrics.small() * line_spacing), count,
               {Font::body, out.metrics.small(), Ink::muted});
  for (int index = 0; const Contender& contender : ladder()) {
    const Rect slot = rect.column(index++, total);
    const Rect face = slot.square(std::min(slot.w, slot.h));
    out.add_face(face, contender.face);
    out.scene.nodes.back().disabled = !beaten(contender);
    if (!beaten(contender)) continue;
    add_mark_badge(out, face.square(face.w * 0.44F).moved(face.w * 0.28F, face.w * 0.28F), Mark::best);
  }
}

void add_progress(Composer& out, Rect rect) {
  const Metrics& metrics = out.metrics;
  const Progress& progress = out.app.library.progress();
  const Metrics fit{std::clamp((rect.h / metrics.zoom - 200) / 120, 0.0F, 1.0F), metrics.zoom};
  const Style small{Font::body, fit.small(), Ink::muted};
  const std::string left =
      progress.left_count() > 0 ? out.say(Message::left_games, {{"count", progress.left_count()}}) : "";
  const float left_h = out.text_height(left, small, rect.w);
  add_figures(out, rect.cut_top(fit.size(38, 68), fit.gap()), progress);
  add_rating_chart(
      out,
      rect.cut_top(rect.h - left_h - fit.size(44, 72) - fit.gap(), left.empty() ? fit.gap() : fit.gap() / 2),
      progress);
  if (!left.empty()) out.add_text(rect.cut_top(left_h, fit.gap() / 2), left, small, "left");
  add_beaten(out, rect);
}

void add_table_row(Composer& out, Rect rect, int row, const std::array<std::string, 5>& cells) {
  const std::string id = "results-" + std::to_string(row);
  out.parent = "results-table";
  out.add(Role::row, id, "", rect, Look::none);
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

// Auto, the five levels, every rating taken together, and two people.
std::vector<std::pair<std::string, TallyRow>> rows_of(const Composer& out) {
  const Tally& tally = out.app.library.tally();
  std::vector<std::pair<std::string, TallyRow>> rows = {
      {opponent_title(out, auto_seat), tally.against(auto_seat)}};
  for (const Contender& contender : ladder()) {
    if (contender.strength.level())
      rows.emplace_back(out.say(contender.name), tally.against({contender.strength}));
  }
  Tally rated;
  for (const TallyRow& row : tally.rows()) {
    if (row.opponent.computer && !row.opponent.computer->level() && !row.opponent.is_auto)
      rated.add({{}, row.counts}, 1);
  }
  rows.emplace_back(out.say(Message::results_rated), rated.against({}));
  rows.emplace_back(opponent_title(out, {}), tally.against({}));
  if (const TallyRow friends = tally.against(friend_seat); friends != TallyRow{friend_seat})
    rows.emplace_back(out.say(Message::friend_name), friends);
  return rows;
}

void add_totals(Composer& out, Rect rect) {
  const auto rows = rows_of(out);
  const int count = static_cast<int>(rows.size()) + 1;
  const Style small{Font::body, smallest_text * out.metrics.zoom, Ink::muted};
  const std::string note = out.say(Message::results_text);
  const Rect table = rect.cut_top(rect.h - out.text_height(note, small, rect.w) - 2, 2);
  out.add(Role::table, "results-table", out.say(Message::results_table), table, Look::panel);
  const Rect lines = table.inset(0, out.metrics.size(1, 5));
  add_table_row(out, lines.row(0, count), 0,
                {out.say(Message::opponent), out.say(Message::wins), out.say(Message::helped),
                 out.say(Message::losses), out.say(Message::draws)});
  for (int index = 1; index < count; ++index) {
    const auto& [title, row] = rows[index - 1];
    std::array<std::string, 5> cells = {title};
    for (std::size_t each = 0; each < row.counts.size(); ++each)
      cells[each + 1] = std::to_string(row.counts[each]);
    add_table_row(out, lines.row(index, count), index, cells);
  }
  out.parent.clear();
  out.add_text(rect, note, small, "note");
}

}  // namespace

template <>
void compose(Composer& out, const ResultsScreen& shown) {
  const Metrics& metrics = out.metrics;
  const Library& library = out.app.library;
  Rect rest = begin_page(out, Message::results, 1000);
  const bool beside = rest.w >= 680 * metrics.zoom;
  if (beside) rest.h = std::min(rest.h, 720 * metrics.zoom);
  Rect body = rest.cut_top(rest.h - metrics.control() - metrics.gap(), metrics.gap());
  std::vector<Button> buttons = {
      {.name = Message::results_accuracy,
       .icon = Icon::target,
       .action = ListFrom{shown.shows_accuracy() ? 0 : ResultsScreen::accuracy_page},
       .on = shown.shows_accuracy()},
      opponents_button(),
      {.name = Message::reset,
       .icon = Icon::again,
       .action = OpenDialog{ResetDialog::name},
       .enabled = library.is_complete && !library.tally().rows().empty()}};
  if (shown.shows_accuracy()) {
    add_form_panel(out, body, shown.reviewer);
  } else if (beside || body.h >= 500 * metrics.zoom) {
    add_progress(out, beside ? body.cut_left(body.w * 0.54F, metrics.gap())
                             : body.cut_top(body.h * 0.53F, metrics.gap()));
    add_totals(out, body);
  } else {
    const bool totals = shown.listed() > 0;
    totals ? add_totals(out, body) : add_progress(out, body);
    buttons.insert(buttons.begin(), {.name = Message::results_totals,
                                     .icon = Icon::list,
                                     .action = ListFrom{totals ? 0 : 1},
                                     .on = totals});
  }
  add_buttons(out, rest, buttons);
}

template <>
void compose(Composer& out, const ResetDialog& /*shown*/) {
  add_dialog(out, Message::reset_title, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::reset_title));
    add_dialog_text(out, rest, out.say(Message::reset_text));
    add_dialog_buttons(out, rest,
                       {close_button(Message::cancel),
                        {.name = Message::reset_results, .action = Confirm{}, .look = Look::danger}});
  });
  out.scene.home = id_of(Message::cancel);
}

}  // namespace connect4
