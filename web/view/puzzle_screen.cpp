// A puzzle, and the paged list of them all.
#include <connect4/game/notation.h>
#include <connect4/game/text.h>
#include <connect4/view/board.h>
#include <connect4/view/controls.h>
#include <connect4/view/dialog.h>
#include <connect4/view/screens.h>
#include <connect4/view/words.h>

#include <algorithm>

namespace connect4 {
namespace {

constexpr std::array<std::string_view, 3> grade_titles = {"Easy", "Medium", "Hard"};

int puzzle_count() { return static_cast<int>(puzzles().size()); }
std::string puzzle_title(int index) { return "Puzzle " + std::to_string(index + 1); }
std::string progress_words(const State& state) {
  return std::to_string(state.progress.count()) + " of " + std::to_string(puzzle_count());
}

std::string refutation_words(const Composer& out, const PuzzleRun& run, const Judgement& judgement) {
  const std::string played = "Column " + column_text(run.record[judgement.index]);
  if (!run.answer_column) return played + " only draws.";
  const std::string reply = out.colour(other(side_to_move(judgement.index))) + " answers in column " +
                            column_text(*run.answer_column);
  const std::string moves = std::to_string(judgement.played.winner_moves(judgement.index));
  switch (judgement.played.outcome()) {
    case Outcome::win:
      return reply + ", and your win takes " + moves + " moves, not " +
             std::to_string(judgement.best.winner_moves(judgement.index)) + ".";
    case Outcome::draw: return reply + " and holds the draw.";
    case Outcome::loss: return reply + (run.record.is_over() ? " and wins." : " and wins in " + moves + ".");
  }
  return {};
}

Caption caption_of(const Composer& out) {
  const PuzzleRun& run = out.state.puzzle;
  const Side player = run.puzzle().record.position().mover();
  if (run.phase == PuzzlePhase::solved)
    return {.headline = "Solved!", .ink = Ink::good, .disc = player, .aside = "Ready for the next one?"};
  if (run.phase == PuzzlePhase::refuted && run.judgement)
    return {"Not that one", refutation_words(out, run, *run.judgement), Ink::bad};
  if (run.phase == PuzzlePhase::judging)
    return {.headline = "Checking", .detail = waiting_words(out.state), .busy = out.state.unobstructed()};
  Caption caption{.headline = out.colour(player) + " to win in " + std::to_string(run.moves_left()),
                  .detail = run.judgement ? "Right. Keep going." : "",
                  .disc = player,
                  .busy = run.hint.pending() && out.state.unobstructed(),
                  .aside = "Only one move wins that fast."};
  if (run.hint.pending()) caption.detail = waiting_words(out.state);
  if (run.hint.advice) caption.detail = advice_words(out, *run.hint.advice, run.record.position());
  return caption;
}

std::string spoken(const Composer& out, const Caption& caption) {
  const PuzzleRun& run = out.state.puzzle;
  if (run.hint.advice) return "Hint: " + caption.detail;
  if (run.phase == PuzzlePhase::refuted) return caption.headline + ". " + caption.detail;
  if (run.phase == PuzzlePhase::judging) return move_words(out, run.record);
  if (run.phase == PuzzlePhase::solved) return move_words(out, run.record) + " " + caption.headline;
  return (run.judgement ? "Right. " + move_words(out, run.record) : puzzle_title(run.index) + ".") + " " +
         caption.headline + ".";
}

int first_of_grade(Grade grade) {
  return std::min(static_cast<int>(std::ranges::count_if(
                      puzzles(), [&](const Puzzle& puzzle) { return puzzle.grade < grade; })),
                  puzzle_count() - 1);
}

void add_puzzle_tile(Composer& out, Rect rect, int index) {
  const Puzzle& puzzle = puzzles()[index];
  const bool solved = out.state.progress.has(puzzle);
  const std::string number = std::to_string(index + 1);
  const std::string name =
      puzzle_title(index) + ", win in " + std::to_string(puzzle.win_in) + (solved ? ", solved" : "");
  const Look look = solved ? Look::good : Look::secondary;
  Node& node = out.add(Role::button, "puzzle-" + number, name, rect, look);
  node.label = number;
  node.action = {Verb::open_puzzle, index};
  const Style style{Font::strong, out.metrics.body(), ink_on(look)};
  Rect inside = rect.centred(out.text_width(number, style) + (solved ? style.size + 2 : 0), rect.h);
  if (solved) out.add_icon(inside.cut_left(style.size, 2).square(style.size), Icon::check, style.ink);
  out.add_text(inside, number, style);
}

void fill_puzzle_list(Composer& out, Rect& rest) {
  constexpr int across = 5;
  constexpr int page_size = 20;
  const Metrics& metrics = out.metrics;
  const State& state = out.state;
  const Grade grade = puzzles()[state.listed_puzzle].grade;
  const int grade_start = first_of_grade(grade);
  const int grade_end =
      grade == Grade::hard ? puzzle_count() : first_of_grade(static_cast<Grade>(static_cast<int>(grade) + 1));
  const int page_start = grade_start + ((state.listed_puzzle - grade_start) / page_size * page_size);

  add_dialog_heading(out, rest, "Puzzles: " + progress_words(state) + " solved");
  add_radio_row(out, rest.cut_top(radio_row_height(metrics), metrics.gap()), "Grade",
                {{grade_titles[0], first_of_grade(Grade::easy)},
                 {grade_titles[1], first_of_grade(Grade::medium)},
                 {grade_titles[2], first_of_grade(Grade::hard)}},
                grade_start, Verb::list_puzzle);
  const float gap = metrics.size(3, 6);
  const int rows = page_size / across;
  const Rect grid = rest.cut_top(((metrics.control() + gap) * rows) - gap, metrics.gap());
  for (int place = 0; place < page_size && page_start + place < grade_end; ++place) {
    add_puzzle_tile(out, grid.row(place / across, rows, gap).column(place % across, across, gap),
                    page_start + place);
  }
  add_dialog_buttons(
      out, rest,
      {{.name = "Previous page",
        .icon = Icon::previous,
        .action = {Verb::list_puzzle, std::max(page_start - 1, 0)},
        .enabled = page_start > 0,
        .short_name = "Back"},
       {.name = "Next page",
        .icon = Icon::next,
        .action = {Verb::list_puzzle, std::min({page_start + page_size, grade_end, puzzle_count() - 1})},
        .enabled = page_start + page_size < puzzle_count(),
        .short_name = "More"},
       {.name = "Puzzle of the day",
        .icon = Icon::calendar,
        .action = {Verb::open_puzzle, puzzle_of_the_day(state.surroundings.day)},
        .short_name = "Today"},
       close_button("Close")});
  out.scene.home = button_id("Close");
}

}  // namespace

void add_puzzle_screen(Composer& out) {
  const State& state = out.state;
  const PuzzleRun& run = state.puzzle;
  const Caption caption = caption_of(out);
  const Stage stage = lay_out_stage(
      out, Lane::digits, 2, {header_block, {18, 28, 34}, caption_block(out, caption), bar_block(out)});
  const bool solved = run.phase == PuzzlePhase::solved;
  const bool refuted = run.phase == PuzzlePhase::refuted;
  out.scene.spoken = spoken(out, caption);
  add_header(
      out, stage.blocks[0],
      run.index == puzzle_of_the_day(state.surroundings.day) ? "Puzzle of the day" : puzzle_title(run.index));
  Rect pills = stage.blocks[1];
  const float gap = out.metrics.size(3, 8);
  add_pill(out, pills.cut_left(pills.w * 0.36F, gap), "grade", name_of(grade_titles, run.puzzle().grade),
           Look::even);
  add_pill(out, pills, "progress", progress_words(state) + " solved",
           state.progress.has(run.puzzle()) ? Look::good : Look::even);
  add_board(out, stage.board);
  add_column_buttons(out, stage.board);
  add_lane_marks(out, stage.board);
  add_caption(out, stage.blocks[2], caption);
  add_buttons(out, stage.blocks[3],
              {{"Hint", Icon::hint, Verb::hint, "H", run.phase == PuzzlePhase::solving},
               analysis_button,
               {.name = "All puzzles",
                .icon = Icon::list,
                .action = {Verb::open_dialog, Dialog::puzzle_list},
                .shortcut = "L",
                .short_name = "List"},
               {"Try again", Icon::again, Verb::try_again, "T", run.record != run.puzzle().record,
                refuted ? Look::primary : Look::secondary},
               {.name = "Next puzzle",
                .icon = Icon::next,
                .action = {Verb::open_puzzle, state.progress.next_after(run.index)},
                .shortcut = "N",
                .look = solved ? Look::primary : Look::secondary,
                .short_name = "Next"}});
  // Focus follows the step that comes next.
  out.scene.layer = "puzzle-" + std::to_string(run.index) + (solved || refuted ? "-done" : "");
  if (solved || refuted) out.scene.home = button_id(solved ? "Next puzzle" : "Try again");
}

void add_puzzle_list(Composer& out) { add_dialog(out, "puzzle-list", "Puzzles", fill_puzzle_list); }

}  // namespace connect4
