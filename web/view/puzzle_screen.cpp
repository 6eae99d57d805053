// A puzzle: its task, the player's standing, and the verdict on each try.
#include <connect4/app/puzzle_list.h>
#include <connect4/app/puzzle_screen.h>
#include <connect4/game/text.h>
#include <connect4/view/board.h>
#include <connect4/view/coach_words.h>
#include <connect4/view/header.h>
#include <connect4/view/marks.h>
#include <connect4/view/words.h>

#include <algorithm>
#include <span>
#include <vector>

namespace connect4 {
namespace {

std::string title_of(const Composer& out, const PuzzleScreen& screen) {
  if (screen.task() == PuzzleTask::improve) return out.say(Message::your_mistakes);
  if (!screen.index()) return out.say(Message::puzzle);
  if (screen.index() == puzzle_of_the_day(out.app)) return out.say(Message::puzzle_of_the_day);
  return out.say(Message::puzzle_number, {{"number", *screen.index() + 1}});
}

std::string refutation_words(const Composer& out, const Record& record, const JudgedMove& move) {
  const Judgement& judgement = move.judgement;
  const int column = record[judgement.index];
  if (move.refutation()) return explanation_words(out, *move.explanation, column);
  if (record.size() == judgement.index + 1) return cost_words(out, judgement, column);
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
  const bool wins = screen.task() == PuzzleTask::win;
  const bool holds = screen.task() == PuzzleTask::hold;
  Caption caption{
      .headline = out.say(wins    ? Message::to_win_in
                          : holds ? Message::to_defend
                                  : Message::colour_to_move,
                          {{"colour", out.colour(player)}, {"count", wins ? screen.moves_left() : 0}}),
      .disc = player,
      .busy = hint.pending() && !out.app.covered};
  if (hint.found) {
    caption.headline = hint_title(out, hint);
    caption.detail = hint_words(out, hint);
  } else if (hint.pending()) {
    caption.detail = waiting_words(out);
  } else if (screen.judged()) {
    caption.detail = out.say(Message::keep_going);
  } else if (!wins) {
    caption.detail = out.say(holds ? Message::only_one_holds : Message::you_erred_here);
  } else if (screen.index()) {
    caption.aside = out.say(Message::only_one_move);
  }
  return caption;
}

Caption solved_caption(const Composer& out, const PuzzleScreen& screen, Side player) {
  Caption caption{.headline = out.say(screen.is_helped() ? Message::solved_with_help : Message::solved),
                  .ink = Ink::good,
                  .disc = player,
                  .aside = out.say(Message::ready_for_next)};
  if (screen.task() == PuzzleTask::improve) {
    caption.detail = out.say(screen.is_helped() ? Message::mistake_returns : Message::mistake_retired);
  } else if (const std::optional<int> index = screen.index()) {
    caption.detail =
        out.say(Message::puzzle_theme,
                {{"theme", topic_title(out, name_of(move_theme_names, out.app.puzzles[*index].theme))}});
  }
  return caption;
}

Caption caption_of(const Composer& out, const PuzzleScreen& screen) {
  const Side player = screen.start().position().mover();
  switch (screen.phase(out.app)) {
    case PuzzlePhase::preparing:
      return busy_caption(
          out, screen.task() == PuzzleTask::improve ? Message::reviewing_your_games : Message::loading);
    case PuzzlePhase::unavailable: return download_failure_caption(out, Message::no_puzzles);
    case PuzzlePhase::not_a_win:
      return {.headline = out.say(Message::not_a_puzzle),
              .detail = out.say(Message::not_a_puzzle_text),
              .ink = Ink::bad};
    case PuzzlePhase::none_due: {
      const int count = form_of(out.app.library, out.app.date).waiting_count;
      return {.headline = out.say(Message::no_mistakes),
              .detail = out.say(count > 0 ? Message::mistakes_waiting : Message::no_mistakes_text,
                                {{"count", count}})};
    }
    case PuzzlePhase::judging: return busy_caption(out, Message::checking);
    case PuzzlePhase::refuted:
      return {.headline = out.say(Message::not_that_one),
              .detail = refutation_words(out, screen.board(), *screen.judged()),
              .ink = Ink::bad};
    case PuzzlePhase::solved: return solved_caption(out, screen, player);
    case PuzzlePhase::solving: break;
  }
  return task_caption(out, screen, player);
}

std::string announcement(const Composer& out, const PuzzleScreen& screen, const Caption& caption) {
  if (screen.hint().found) return out.say(Message::spoken_hint, {{"advice", caption.detail}});
  switch (screen.phase(out.app)) {
    case PuzzlePhase::preparing: return "";
    case PuzzlePhase::judging: return move_words(out, screen.board());
    case PuzzlePhase::solved:
      return sentences({move_words(out, screen.board()), caption.headline, caption.detail});
    case PuzzlePhase::solving: break;
    default: return spoken(out, caption);
  }
  if (!screen.judged()) return sentences({spoken(out, {title_of(out, screen)}), spoken(out, caption)});
  return sentences(
      {out.say(Message::spoken_right), move_words(out, screen.board()), spoken(out, {caption.headline})});
}

struct Pill {
  std::string_view id;
  std::string text;
  Look look;
};

// Each is as wide as its words, and an equal share of what is left.
void add_pill_row(Composer& out, Rect rect, std::span<const Pill> pills) {
  const float gap = out.metrics.size(3, 6);
  const auto width_of = [&](const Pill& pill) {
    return out.text_width(pill.text, {Font::strong, out.metrics.small()});
  };
  float spare = rect.w + gap;
  for (const Pill& pill : pills) spare -= width_of(pill) + gap;
  for (const Pill& pill : pills) {
    const float width = width_of(pill) + (spare / static_cast<float>(pills.size()));
    add_pill(out, rect.cut_left(width, gap), pill.id, pill.text, pill.look);
  }
}

void add_pills(Composer& out, Rect rect, const PuzzleScreen& screen) {
  const auto [rating, streak] = screen.standing();
  std::vector<Pill> pills;
  if (const std::optional<int> index = screen.index()) {
    const bool solved = screen.mark() >= PuzzleMark::helped;
    pills.push_back({"puzzle-rating",
                     out.say(solved ? Message::puzzle_rating_solved : Message::puzzle_rating,
                             {{"rating", out.app.puzzles[*index].rating}}),
                     solved ? Look::good : Look::even});
  }
  pills.push_back({"own-rating", out.say(Message::own_rating_short, {{"rating", rating}}), Look::even});
  pills.push_back(
      {"streak", out.say(Message::puzzle_streak, {{"count", streak}}), streak > 0 ? Look::good : Look::even});
  add_pill_row(out, rect, pills);
  std::ranges::find(out.scene.nodes, "own-rating", &Node::id)->name =
      out.say(Message::own_rating, {{"rating", rating}});
}

void add_controls(Composer& out, Rect rect, const PuzzleScreen& screen) {
  const PuzzlePhase phase = screen.phase(out.app);
  const bool listed = !out.app.puzzles.empty();
  const bool keeps_topic = !screen.topic().empty() && phase != PuzzlePhase::none_due;
  const auto look_if = [](bool is_next) { return is_next ? Look::primary : Look::secondary; };
  const bool goes_on = phase == PuzzlePhase::solved || phase == PuzzlePhase::none_due;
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
                .look = look_if(phase == PuzzlePhase::refuted)},
               {.name = Message::next_puzzle,
                .icon = Icon::next,
                .action = GoInstead{puzzle_place(keeps_topic ? screen.topic() : any_topic)},
                .shortcut = "N",
                .enabled = listed,
                .look = look_if(goes_on),
                .short_name = Message::next}});
  // Focus follows the step that comes next.
  if (!goes_on && phase != PuzzlePhase::refuted) return;
  out.scene.layer += "-done";
  out.scene.home = id_of(goes_on ? Message::next_puzzle : Message::try_again);
}

}  // namespace

template <>
void compose(Composer& out, const PuzzleScreen& shown) {
  const Caption caption = caption_of(out, shown);
  const Columns columns{.advice = shown.hint().advice()};
  const auto stage = lay_out_stage(out, Lane::hand, std::array{header_block, pills_block},
                                   std::array{coach_caption_block(out, caption), bar_block(out)});
  const auto [header, pills, words, bar] = stage.blocks;
  const PuzzlePhase phase = shown.phase(out.app);
  out.scene.spoken = announcement(out, shown, caption);
  HeaderButtons header_buttons;
  if (shown.task() != PuzzleTask::improve) header_buttons.after_title = share_button();
  add_header(out, header, title_of(out, shown), header_buttons);
  add_pills(out, pills, shown);
  add_board(out, stage.board);
  add_column_buttons(out, stage.board, columns);
  add_hint_marks(out, stage.board, shown.hint());
  add_lane_marks(out, stage.board, columns);
  if (phase == PuzzlePhase::refuted || (phase == PuzzlePhase::solved && !shown.board().is_over())) {
    const JudgedMove& move = *shown.judged();
    const bool is_right = phase == PuzzlePhase::solved;
    add_verdict(out, stage.board, shown.board().prefix(move.judgement.index + 1),
                is_right ? Mark::best : Mark::mistake, is_right ? std::nullopt : move.refutation());
  }
  add_caption(out, words, caption);
  add_controls(out, bar, shown);
}

}  // namespace connect4
