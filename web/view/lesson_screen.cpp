// The list of lessons, and a lesson's step on the board.
#include <connect4/app/lesson_screen.h>
#include <connect4/view/board.h>
#include <connect4/view/coach_words.h>
#include <connect4/view/header.h>
#include <connect4/view/marks.h>
#include <connect4/view/page.h>
#include <connect4/view/words.h>

#include <algorithm>
#include <array>

namespace connect4 {
namespace {

std::string title_of(const Composer& out, const Lesson& lesson) {
  return std::string(out.app.course.words(std::string("title.").append(lesson.name)));
}

std::vector<Bitboard> fours_through(Bitboard cell) {
  std::vector<Bitboard> fours = fours_within(all_cells);
  std::erase_if(fours, [cell](Bitboard four) { return (four & cell) == 0; });
  return fours;
}

std::string step_words(const Composer& out, const Drill& drill, const std::string& key) {
  const LessonStep& step = drill.step();
  const std::string you = out.colour(drill.player());
  const std::string rival = out.colour(other(drill.player()));
  const std::array<Slot, 4> slots = {{{"you", you},
                                      {"other", rival},
                                      {"moves", (step.line.size() - step.start.size() + 1) / 2},
                                      {"fours", static_cast<int>(fours_through(step.crossroads).size())}}};
  return fill_slots(out.app.course.words(key), slots);
}

Caption caption_of(const Composer& out, const LessonScreen& screen, const Lesson& lesson) {
  const Drill& drill = *screen.drill();
  const LessonStep& step = drill.step();
  if (drill.is_wrong()) {
    return {.headline = out.say(Message::not_that_one),
            .detail = drill.refutation()
                          ? explanation_words(out, *drill.refutation(), drill.board().last_column())
                          : out.say(Message::lesson_look_again),
            .ink = Ink::bad};
  }
  if (drill.is_done()) {
    const bool is_last = screen.step_index() + 1 == std::ssize(lesson.steps);
    return {.headline = out.say(is_last          ? Message::lesson_finished
                                : step.is_guided ? Message::lesson_shown
                                                 : Message::lesson_right),
            .detail = step_words(out, drill, step.done),
            .ink = step.is_guided ? Ink::text : Ink::good};
  }
  return {.headline = out.say(step.is_guided ? Message::lesson_guided : Message::lesson_exercise,
                              {{"colour", out.colour(drill.player())}}),
          .detail = step_words(out, drill, step.task),
          .disc = drill.player()};
}

std::string announcement(const Composer& out, const Drill& drill, const Caption& caption) {
  const bool has_begun = drill.board() != drill.step().start;
  const bool is_under_way = has_begun && !drill.is_done() && !drill.is_wrong();
  const std::optional<int> column = drill.shown_column();
  return sentences({has_begun ? move_words(out, drill.board()) : "", is_under_way ? "" : spoken(out, caption),
                    column ? out.say(Message::drill_play_the_ring, {{"column", *column + 1}}) : ""});
}

// A bar for each step, which is filled once the player is past it.
void add_steps(Composer& out, Rect rect, const LessonScreen& screen, int count) {
  const int index = screen.step_index();
  out.add(Role::text, "step", out.say(Message::lesson_step, {{"number", index + 1}, {"total", count}}), rect);
  for (int each = 0; each < count; ++each) {
    const bool is_past = each < index || (each == index && screen.drill()->is_done());
    out.decorate(rect.column(each, count, out.metrics.size(3, 6)), is_past         ? Look::primary
                                                                   : each == index ? Look::active_panel
                                                                                   : Look::secondary);
  }
}

void add_controls(Composer& out, Rect rect, const LessonScreen& screen, int step_count) {
  const Drill& drill = *screen.drill();
  const std::vector<Lesson>& lessons = out.app.course.lessons();
  const int index = screen.step_index();
  Button next{.name = Message::next,
              .icon = Icon::next,
              .action = GoToStep{index + 1},
              .shortcut = "N",
              .look = drill.is_done() ? Look::primary : Look::secondary};
  if (index + 1 == step_count) {
    const bool is_end = screen.lesson_index() + 1 == std::ssize(lessons);
    next.name = is_end ? Message::done : Message::next_lesson;
    next.short_name = is_end ? Message::done : Message::next;
    next.action = GoInstead{lesson_place(is_end ? "" : lessons[screen.lesson_index() + 1].name)};
  }
  add_buttons(
      out, rect,
      {{.name = Message::lessons, .icon = Icon::book, .action = GoInstead{lesson_place()}, .shortcut = "L"},
       {.name = Message::hint,
        .icon = Icon::hint,
        .action = AskHint{},
        .shortcut = "H",
        .enabled = drill.is_players_turn() && !drill.step().is_guided},
       {.name = Message::try_again,
        .icon = Icon::again,
        .action = Undo{},
        .shortcut = "T",
        .enabled = drill.board() != drill.step().start,
        .look = drill.is_wrong() ? Look::primary : Look::secondary},
       {.name = Message::back,
        .icon = Icon::previous,
        .action = GoToStep{index - 1},
        .shortcut = "B",
        .enabled = index > 0},
       next});
  // Focus follows the step that comes next.
  if (!drill.is_done() && !drill.is_wrong()) return;
  out.scene.layer += "-done";
  out.scene.home = id_of(drill.is_done() ? next.name : Message::try_again);
}

void add_lesson(Composer& out, const LessonScreen& screen) {
  const Lesson& lesson = out.app.course.lessons()[screen.lesson_index()];
  const Drill& drill = *screen.drill();
  const LessonStep& step = drill.step();
  const Caption caption = caption_of(out, screen, lesson);
  constexpr Block steps_block{.tight = 6, .roomy = 8, .most = 10};
  const auto stage = lay_out_stage(out, Lane::hand, std::array{header_block, steps_block},
                                   std::array{coach_caption_block(out, caption), bar_block(out)});
  const auto [header, steps, words, bar] = stage.blocks;
  const int step_count = static_cast<int>(lesson.steps.size());
  out.scene.spoken = announcement(out, drill, caption);
  add_header(out, header, title_of(out, lesson));
  add_steps(out, steps, screen, step_count);
  add_drill_board(out, stage.board, drill);
  if (drill.is_done() || step.is_guided)
    add_threat_rings(out, stage.board, drill.board().position(), step.marks);
  if (drill.is_done()) {
    for (const Bitboard four : fours_through(step.crossroads))
      add_four(out, stage.board, four, drill.player());
  }
  add_caption(out, words, caption);
  add_controls(out, bar, screen, step_count);
}

std::string tile_id(const Lesson& lesson) { return std::string("lesson-").append(lesson.name); }

void add_tile(Composer& out, Rect rect, const Lesson& lesson, int number, bool is_finished) {
  const std::string title =
      out.say(Message::lesson_tile, {{"number", number}, {"title", title_of(out, lesson)}});
  const std::string name =
      is_finished ? out.with_remark(title, out.say(Message::lesson_finished_remark)) : title;
  Node& node = out.add(Role::button, tile_id(lesson), name, rect, Look::secondary);
  node.label = title;
  node.action = GoInstead{lesson_place(lesson.name)};
  Rect inside = rect.inset(std::min(rect.h * 0.12F, 12 * out.metrics.zoom));
  const float width = std::min(inside.h * column_count / row_count, inside.w * 0.36F);
  const Rect picture = inside.cut_left(width, width * 0.14F).centred(width, width * row_count / column_count);
  out.decorate(picture, Look::small_board).discs = lesson.steps.back().line.position();
  const float side = std::max(width * 0.42F, 16.0F);
  if (is_finished)
    add_mark_badge(out, {picture.right() - (side * 0.8F), picture.y - (side * 0.15F), side, side},
                   Mark::best);
  const Style style{Font::strong, out.metrics.size(12, 15), Ink::text, Align::left};
  const Style small{Font::body, out.metrics.small(), Ink::muted, Align::left};
  const float number_h = small.size * line_spacing;
  const float both_h = number_h + out.text_height(title_of(out, lesson), style, inside.w);
  if (both_h <= inside.h) {
    inside = inside.centred(inside.w, both_h);
    out.add_text(inside.cut_top(number_h), out.say(Message::lesson_number, {{"number", number}}), small);
  }
  out.add_text(inside, title_of(out, lesson), style);
}

void add_course(Composer& out) {
  const Metrics& metrics = out.metrics;
  const std::vector<Lesson>& lessons = out.app.course.lessons();
  const int across = out.bounds.w >= 548 && is_wide(out) ? 3 : 2;
  Rect rest = begin_page(out, Message::learn, 300 * static_cast<float>(across));
  rest.h = std::min(rest.h, 700 * metrics.zoom);
  if (lessons.empty()) {
    const bool failed = out.app.course_download == Download::failed;
    const Caption caption =
        failed ? download_failure_caption(out, Message::no_lessons) : busy_caption(out, Message::loading);
    if (failed) out.scene.spoken = spoken(out, caption);
    // So that focus moves to the board of a lesson that was waited for.
    out.scene.layer += "-waiting";
    return add_caption(out, rest.centred(rest.w, 140 * metrics.zoom), caption);
  }

  const int count = static_cast<int>(lessons.size());
  const auto is_finished = [&](const Lesson& lesson) { return has_finished(out.app.library, lesson); };
  const std::string progress =
      out.say(Message::lessons_finished,
              {{"count", static_cast<int>(std::ranges::count_if(lessons, is_finished))}, {"total", count}});
  out.scene.spoken = progress;
  out.add_text(rest.cut_top(30 * metrics.zoom, metrics.size(2, 6)),
               out.app.notice ? out.notice_words() : progress, {Font::body, metrics.body(), Ink::muted},
               "detail");
  const int rows = (count + across - 1) / across;
  const float gap = metrics.size(3, 8);
  for (int index = 0; index < count; ++index)
    add_tile(out, rest.row(index / across, rows, gap).column(index % across, across, gap), lessons[index],
             index + 1, is_finished(lessons[index]));
  const auto next = std::ranges::find_if_not(lessons, is_finished);
  out.scene.home = tile_id(next != lessons.end() ? *next : lessons[0]);
  out.scene.layer += "-course";
}

}  // namespace

template <>
void compose(Composer& out, const LessonScreen& shown) {
  shown.drill() ? add_lesson(out, shown) : add_course(out);
}

}  // namespace connect4
