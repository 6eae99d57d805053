// A puzzle, and the paged list of them all.
#include <connect4/app/puzzle_screen.h>
#include <connect4/view/board.h>
#include <connect4/view/caption.h>
#include <connect4/view/dialog.h>
#include <connect4/view/words.h>

#include <algorithm>

namespace connect4 {
namespace {

constexpr std::array grade_titles = {Message::grade_easy, Message::grade_medium, Message::grade_hard};

int puzzle_count(const App& app) { return static_cast<int>(app.puzzles.size()); }

std::string progress_words(const Composer& out, Message message) {
  return out.say(message, {{"count", solved_count(out.app)}, {"total", puzzle_count(out.app)}});
}

std::string number_words(const Composer& out, std::optional<int> index) {
  return index ? out.say(Message::puzzle_number, {{"number", *index + 1}}) : out.say(Message::puzzle);
}

std::string refutation_words(const Composer& out, const Record& record, const Judgement& judgement) {
  if (record.size() == judgement.index + 1)
    return out.say(Message::only_draws, {{"column", record.last_column() + 1}});
  Message message = record.is_over() ? Message::answer_wins : Message::answer_wins_in;
  if (judgement.played.outcome() == Outcome::win) message = Message::answer_delays;
  if (judgement.played.outcome() == Outcome::draw) message = Message::answer_draws;
  return out.say(message, {{"colour", out.colour(other(side_to_move(judgement.index)))},
                           {"column", record.last_column() + 1},
                           {"count", judgement.played.winner_moves(judgement.index)},
                           {"best", judgement.best.winner_moves(judgement.index)}});
}

Caption task_caption(const Composer& out, const PuzzleScreen& screen, Side player) {
  const TurnHint& hint = screen.hint();
  Caption caption{.headline = out.say(Message::to_win_in,
                                      {{"colour", out.colour(player)}, {"count", screen.moves_left()}}),
                  .detail = screen.judgement() ? out.say(Message::keep_going) : "",
                  .disc = player,
                  .busy = hint.pending() && !out.app.covered,
                  .aside = screen.index() ? out.say(Message::only_one_move) : ""};
  if (hint.pending()) caption.detail = waiting_words(out);
  if (hint.advice) caption.detail = advice_words(out, *hint.advice, screen.board().position());
  return caption;
}

Caption caption_of(const Composer& out, const PuzzleScreen& screen) {
  const Side player = screen.start().position().mover();
  const bool busy = !out.app.covered;
  switch (screen.phase(out.app)) {
    case PuzzlePhase::preparing:
      return {.headline = out.say(Message::loading), .detail = waiting_words(out), .busy = busy};
    case PuzzlePhase::unavailable:
      return {.headline = out.say(Message::no_puzzles),
              .detail = out.say(Message::no_puzzles_text),
              .ink = Ink::bad,
              .buttons = {{.name = Message::retry,
                           .icon = Icon::again,
                           .action = RetryDownload{},
                           .look = Look::primary}}};
    case PuzzlePhase::not_a_win:
      return {.headline = out.say(Message::not_a_puzzle),
              .detail = out.say(Message::not_a_puzzle_text),
              .ink = Ink::bad};
    case PuzzlePhase::judging:
      return {.headline = out.say(Message::checking), .detail = waiting_words(out), .busy = busy};
    case PuzzlePhase::refuted:
      return {.headline = out.say(Message::not_that_one),
              .detail = refutation_words(out, screen.board(), *screen.judgement()),
              .ink = Ink::bad};
    case PuzzlePhase::solved:
      return {.headline = out.say(Message::solved),
              .ink = Ink::good,
              .disc = player,
              .aside = out.say(Message::ready_for_next)};
    case PuzzlePhase::solving: break;
  }
  return task_caption(out, screen, player);
}

std::string announcement(const Composer& out, const PuzzleScreen& screen, const Caption& caption) {
  if (screen.hint().advice) return out.say(Message::spoken_hint, {{"advice", caption.detail}});
  switch (screen.phase(out.app)) {
    case PuzzlePhase::preparing: return "";
    case PuzzlePhase::judging: return move_words(out, screen.board());
    case PuzzlePhase::solved: return sentences({move_words(out, screen.board()), caption.headline});
    case PuzzlePhase::solving: break;
    default: return spoken(out, caption);
  }
  const std::string before =
      screen.judgement() ? sentences({out.say(Message::spoken_right), move_words(out, screen.board())})
                         : spoken(out, {number_words(out, screen.index())});
  return sentences({before, spoken(out, {caption.headline})});
}

void add_pills(Composer& out, Rect rect, const PuzzleScreen& screen) {
  if (out.app.puzzles.empty()) return;
  if (const std::optional<int> index = screen.index()) {
    const Message grade = grade_titles[static_cast<std::size_t>(out.app.puzzles[*index].grade)];
    add_pill(out, rect.cut_left(rect.w * 0.36F, out.metrics.size(3, 8)), "grade", out.say(grade), Look::even);
  }
  add_pill(out, rect, "progress", progress_words(out, Message::puzzles_solved),
           out.app.library.has_solved(screen.start()) ? Look::good : Look::even);
}

void add_controls(Composer& out, Rect rect, const PuzzleScreen& screen) {
  const App& app = out.app;
  const PuzzlePhase phase = screen.phase(app);
  const bool listed = !app.puzzles.empty();
  const Record next = listed ? app.puzzles[next_puzzle(app, screen.index().value_or(-1))].record : Record();
  const auto look_in = [&](PuzzlePhase when) { return phase == when ? Look::primary : Look::secondary; };
  add_buttons(out, rect,
              {{.name = Message::hint,
                .icon = Icon::hint,
                .action = AskHint{},
                .shortcut = "H",
                .enabled = phase == PuzzlePhase::solving},
               analysis_button(),
               {.name = Message::all_puzzles,
                .icon = Icon::list,
                .action = OpenDialog{PuzzleListDialog::name},
                .shortcut = "L",
                .enabled = listed,
                .short_name = Message::list},
               {.name = Message::try_again,
                .icon = Icon::again,
                .action = Undo{},
                .shortcut = "T",
                .enabled = screen.board() != screen.start(),
                .look = look_in(PuzzlePhase::refuted)},
               {.name = Message::next_puzzle,
                .icon = Icon::next,
                .action = GoInstead{puzzle_place(next)},
                .shortcut = "N",
                .enabled = listed,
                .look = look_in(PuzzlePhase::solved),
                .short_name = Message::next}});
  // Focus follows the step that comes next.
  if (phase != PuzzlePhase::solved && phase != PuzzlePhase::refuted) return;
  out.scene.layer += "-done";
  out.scene.home = id_of(phase == PuzzlePhase::solved ? Message::next_puzzle : Message::try_again);
}

void add_tile(Composer& out, Rect rect, int index) {
  const Puzzle& puzzle = out.app.puzzles[index];
  const bool solved = out.app.library.has_solved(puzzle.record);
  const std::string number = std::to_string(index + 1);
  const std::string name = out.say(solved ? Message::puzzle_tile_solved : Message::puzzle_tile,
                                   {{"number", number}, {"count", puzzle.win_in}});
  const Look look = solved ? Look::good : Look::secondary;
  Node& node = out.add(Role::button, "puzzle-" + number, name, rect, look);
  node.label = number;
  node.action = GoInstead{puzzle_place(puzzle.record)};
  const Style style{Font::strong, out.metrics.body(), ink_on(look)};
  Rect inside = rect.centred(out.text_width(number, style) + (solved ? style.size + 2 : 0), rect.h);
  if (solved) out.add_icon(inside.cut_left(style.size, 2).square(style.size), Icon::check, style.ink);
  out.add_text(inside, number, style);
}

// Past the last grade, it is the end of the list.
int first_of_grade(const App& app, int grade) {
  return static_cast<int>(std::ranges::count_if(
      app.puzzles, [&](const Puzzle& puzzle) { return static_cast<int>(puzzle.grade) < grade; }));
}

void add_page(Composer& out, Rect& rest, int listed) {
  constexpr int across = 5;
  constexpr int rows = 4;
  constexpr int page_size = across * rows;
  const App& app = out.app;
  const Metrics& metrics = out.metrics;
  const int grade = static_cast<int>(app.puzzles[listed].grade);
  const int grade_start = first_of_grade(app, grade);
  const int first = grade_start + ((listed - grade_start) / page_size * page_size);
  const int end = std::min(first + page_size, first_of_grade(app, grade + 1));

  std::vector<Radio> grades;
  for (int each = 0; each < static_cast<int>(grade_titles.size()); ++each)
    grades.push_back({out.say(grade_titles[each]), ListPuzzle{first_of_grade(app, each)}, each == grade});
  add_radio_row(out, cut_radio_row(out, rest), Message::grade, grades);
  const float gap = metrics.size(3, 6);
  const Rect grid = rest.cut_top(((metrics.control() + gap) * rows) - gap, metrics.gap());
  for (int place = 0; first + place < end; ++place)
    add_tile(out, grid.row(place / across, rows, gap).column(place % across, across, gap), first + place);
  add_dialog_buttons(out, rest,
                     {{.name = Message::previous_page,
                       .icon = Icon::previous,
                       .action = ListPuzzle{first - 1},
                       .enabled = first > 0,
                       .short_name = Message::back},
                      {.name = Message::next_page,
                       .icon = Icon::next,
                       .action = ListPuzzle{end},
                       .enabled = end < puzzle_count(app),
                       .short_name = Message::more},
                      {.name = Message::puzzle_of_the_day,
                       .icon = Icon::calendar,
                       .action = GoInstead{puzzle_place(app.puzzles[puzzle_of_the_day(app)].record)},
                       .short_name = Message::today},
                      close_button(Message::close)});
}

}  // namespace

template <>
void compose(Composer& out, const PuzzleScreen& shown) {
  const Caption caption = caption_of(out, shown);
  const Columns columns{.advice = shown.hint().advice};
  const auto stage = lay_out_stage(out, Lane::digits, 2, header_block, pills_block,
                                   caption_block(out, caption), bar_block(out));
  const auto [header, pills, words, bar] = stage.blocks;
  const bool daily = shown.index() && shown.index() == puzzle_of_the_day(out.app);
  out.scene.spoken = announcement(out, shown, caption);
  add_header(out, header, daily ? out.say(Message::puzzle_of_the_day) : number_words(out, shown.index()),
             share_button());
  add_pills(out, pills, shown);
  add_board(out, stage.board);
  add_column_buttons(out, stage.board, columns);
  add_lane_marks(out, stage.board, columns);
  add_caption(out, words, caption);
  add_controls(out, bar, shown);
}

template <>
void compose(Composer& out, const PuzzleListDialog& shown) {
  add_dialog(out, Message::puzzles, [&](Rect& rest) {
    // After a reload, the dialog is back before the list is.
    if (out.app.puzzles.empty()) {
      add_dialog_heading(out, rest, out.say(Message::loading));
      return add_dialog_buttons(out, rest, {close_button(Message::close)});
    }
    add_dialog_heading(out, rest, progress_words(out, Message::puzzles_heading));
    add_page(out, rest, shown.listed());
  });
  out.scene.home = id_of(Message::close);
}

}  // namespace connect4
