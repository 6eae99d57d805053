// The list of puzzles: its topics, and a page of one topic's boards.
#include <connect4/app/puzzle_list.h>
#include <connect4/app/puzzle_screen.h>
#include <connect4/game/text.h>
#include <connect4/view/coach_words.h>
#include <connect4/view/dialog.h>
#include <connect4/view/marks.h>

#include <algorithm>
#include <array>

namespace connect4 {
namespace {

void add_topics(Composer& out, Rect& rest) {
  constexpr int topic_count = 12;
  const int across = has_two_columns(out) ? 4 : 2;
  const int rows = topic_count / across;
  const App& app = out.app;
  const Metrics& metrics = out.metrics;
  add_dialog_heading(out, rest, out.say(Message::puzzles));
  add_dialog_text(out, rest, out.say(Message::how_puzzles_are_rated));
  const float gap = metrics.size(3, 6);
  const Rect grid = rest.cut_top(((metrics.control() + gap) * rows) - gap, metrics.gap());
  int place = 0;
  const auto add_topic = [&](const std::string& title, Action action) {
    const Rect rect = grid.row(place / across, rows, gap).column(place % across, across, gap);
    out.add(Role::button, "topic-" + std::to_string(place++), title, rect, Look::secondary).action =
        std::move(action);
    out.add_text(rect.inset(2, 0), title, {Font::strong, metrics.size(12, 14.5F)});
  };
  add_topic(out.say(Message::puzzle_of_the_day),
            GoInstead{puzzle_place("", app.puzzles[puzzle_of_the_day(app)].record)});
  add_topic(out.say(Message::your_mistakes), GoInstead{puzzle_place(mistakes_topic)});
  for (const std::string_view topic : {any_topic, defence_topic})
    add_topic(topic_title(out, topic), ListTopic{topic});
  // Each odd or even threat ends in zugzwang, which has no puzzles of its own.
  for (const std::string_view topic :
       std::span(move_theme_names).first(static_cast<std::size_t>(MoveTheme::zugzwang)))
    add_topic(topic_title(out, topic), ListTopic{topic});
  add_dialog_buttons(out, rest, {close_button(Message::close)});
  out.scene.home = "topic-0";
}

void add_tile(Composer& out, Rect rect, const PuzzleListDialog& list, int place, PuzzleMark mark) {
  constexpr std::array remarks = {Message::puzzle_untried, Message::puzzle_unsolved, Message::puzzle_helped,
                                  Message::puzzle_clean};
  const int index = list.indices()[list.first() + place];
  const Puzzle& puzzle = out.app.puzzles[index];
  const bool wins = puzzle.goal == Goal::win;
  const std::initializer_list<Slot> facts = {
      {"number", index + 1}, {"count", puzzle.win_in}, {"rating", puzzle.rating}};
  const std::string name =
      out.with_remark(out.say(wins ? Message::puzzle_tile : Message::puzzle_tile_defence, facts),
                      out.say(remarks[static_cast<std::size_t>(mark)]));
  const std::string label = out.say(Message::puzzle_rating, facts);
  // By its place on the page, so that focus stays there as the pages turn.
  Node& node = out.add(Role::button, "puzzle-" + std::to_string(place), name, rect, Look::secondary);
  node.label = label;
  node.action = GoInstead{puzzle_place(list.topic(), puzzle.record)};

  const Style style{Font::strong, out.metrics.small()};
  Rect inside = rect.inset(2, out.metrics.size(3, 7));
  const Rect picture = inside.cut_top(inside.h - (style.size * line_spacing));
  const float height = std::min(picture.h - 2, (picture.w - 6) * row_count / column_count);
  out.decorate(picture.centred(height * column_count / row_count, height), Look::small_board).discs =
      puzzle.record.position();
  out.add_text(inside, label, style);
  if (mark == PuzzleMark::untried) return;
  const float side = out.metrics.size(18, 24);
  const Rect badge{rect.right() - side - 2, rect.y + 2, side, side};
  if (mark != PuzzleMark::helped)
    return add_mark_badge(out, badge, mark == PuzzleMark::clean ? Mark::best : Mark::mistake);
  out.decorate(badge, Look::even).on = true;
  out.add_icon(badge.inset(side * 0.18F), Icon::hint, Ink::text);
}

void add_boards(Composer& out, Rect& rest, const PuzzleListDialog& list) {
  const int across = has_two_columns(out) ? 6 : 3;
  const int rows = PuzzleListDialog::page_size / across;
  const int total = static_cast<int>(list.indices().size());
  const int end = std::min(list.first() + PuzzleListDialog::page_size, total);
  const std::string page =
      out.say(Message::puzzles_page, {{"first", list.first() + 1}, {"last", end}, {"count", total}});
  add_dialog_heading(out, rest, topic_title(out, list.topic()));
  add_dialog_text(out, rest, page);
  const float gap = out.metrics.size(3, 6);
  const Rect grid = rest.cut_top(rows * out.metrics.size(84, 120), out.metrics.gap());
  const std::vector<const Attempt*> attempts = out.app.library.attempts();
  for (int place = 0; list.first() + place < end; ++place) {
    const PuzzleMark mark =
        puzzle_mark(attempts, out.app.puzzles[list.indices()[list.first() + place]].record);
    add_tile(out, grid.row(place / across, rows, gap).column(place % across, across, gap), list, place, mark);
  }
  add_dialog_buttons(
      out, rest,
      {{.name = Message::easier,
        .icon = Icon::previous,
        .action = ListPage{list.first() - 1},
        .enabled = list.first() > 0},
       {.name = Message::harder, .icon = Icon::next, .action = ListPage{end}, .enabled = end < total},
       {.name = Message::all_themes, .icon = Icon::list, .action = ListTopic{}},
       close_button(Message::close)});
  out.scene.spoken = page;
  out.scene.home = total > 0 ? "puzzle-0" : id_of(Message::close);
}

}  // namespace

template <>
void compose(Composer& out, const PuzzleListDialog& shown) {
  add_long_dialog(out, Message::puzzles, [&](Rect& rest) {
    // After a reload, the dialog is back before the list is.
    if (out.app.puzzles.empty()) {
      add_dialog_heading(out, rest, out.say(Message::loading));
      add_dialog_buttons(out, rest, {close_button(Message::close)});
      out.scene.home = id_of(Message::close);
    } else if (shown.topic().empty()) {
      add_topics(out, rest);
    } else {
      add_boards(out, rest, shown);
    }
  });
  out.scene.layer.append(shown.topic());
}

}  // namespace connect4
