// A finished game move by move, and the lines and second tries that leave it.
#include <connect4/app/review_screen.h>
#include <connect4/view/board.h>
#include <connect4/view/coach_words.h>
#include <connect4/view/header.h>
#include <connect4/view/marks.h>
#include <connect4/view/review_summary.h>
#include <connect4/view/review_words.h>
#include <connect4/view/words.h>

#include <algorithm>
#include <array>

namespace connect4 {
namespace {

void add_move_marks(Composer& out, const BoardPlace& place, const JudgedMove& move) {
  const Record& record = out.screen.board();
  if (const FollowUp* strategy = shown_follow_up(move))
    add_follow_up(out, place, *strategy, record.position());
  const bool is_drawn = move.mark() == Mark::best || move.is_named_error();
  add_verdict(out, place, record, move.mark(), is_drawn ? move.explanation : std::nullopt);
  if (move.mark() == Mark::best) return;
  const bool has_own_line = move.explanation && move.explanation->role == MoveRole::missed;
  add_target(out, place, record.prefix(move.judgement.index).position(),
             has_own_line ? move.explanation->line[move.judgement.index] : move.judgement.best_column);
}

void add_stage_board(Composer& out, const BoardPlace& place, const ReviewScreen& screen) {
  const Record& record = screen.board();
  if (const auto* trying = screen.aside<StrategyTry>()) {
    add_drill_board(out, place, trying->drill);
    if (!record.is_over()) add_follow_up(out, place, trying->strategy, trying->start.position());
    return;
  }
  add_board(out, place);
  const auto* again = screen.aside<SecondTry>();
  if (again != nullptr) add_column_buttons(out, place, {});
  add_lane_marks(out, place);
  if (const auto* line = screen.aside<SideLine>()) {
    if (const auto ending = ending_of(line->moves.line()))
      add_threat_rings(out, place, record.position(), ending->cells);
  } else if (again != nullptr) {
    if (!again->judged) return;
    const JudgedMove& move = *again->judged;
    add_verdict(out, place, record, move.mark(),
                move.mark() == Mark::best ? move.explanation : move.refutation());
  } else if (const JudgedMove* move = screen.review().move(record.size() - 1)) {
    add_move_marks(out, place, *move);
  }
}

Button previous_move_button(int cursor, int least) {
  return {.name = Message::previous_move,
          .icon = Icon::previous,
          .action = Seek{cursor - 1},
          .shortcut = "ArrowLeft",
          .enabled = cursor > least,
          .short_name = Message::back};
}

Button next_move_button(int cursor, int most) {
  return {.name = Message::next_move,
          .icon = Icon::next,
          .action = Seek{cursor + 1},
          .shortcut = "ArrowRight",
          .enabled = cursor < most,
          .short_name = Message::next};
}

Button strategy_button(const ReviewScreen& screen) {
  return {.name = Message::try_strategy,
          .icon = Icon::flag,
          .action = TryStrategy{},
          .shortcut = "F",
          .enabled = screen.strategy() != nullptr,
          .short_name = Message::strategy};
}

Button again_button(Action action, Look look) {
  return {.name = Message::try_again_from_here,
          .icon = Icon::again,
          .action = std::move(action),
          .shortcut = "T",
          .look = look,
          .short_name = Message::try_again};
}

void add_game_controls(Composer& out, Rect rect, const ReviewScreen& screen) {
  const int cursor = screen.cursor();
  const int length = screen.review().game().size();
  const JudgedMove* move = screen.review().move(cursor - 1);
  const std::optional<int> mistake = screen.next_mistake();
  add_buttons(out, rect,
              {previous_move_button(cursor, 0),
               next_move_button(cursor, length),
               {.name = Message::next_mistake,
                .icon = Icon::last,
                .action = Seek{mistake.value_or(0) + 1},
                .shortcut = "M",
                .enabled = mistake.has_value(),
                .short_name = Message::mistake},
               analysis_button(),
               {.name = Message::show_why,
                .icon = Icon::play,
                .action = ShowWhy{},
                .shortcut = "W",
                .enabled = move != nullptr && !screen.board().is_over(),
                .short_name = Message::why},
               {.name = Message::better_line,
                .icon = Icon::check,
                .action = ShowBetterLine{},
                .shortcut = "B",
                .enabled = move != nullptr && move->mark() != Mark::best,
                .short_name = Message::better},
               strategy_button(screen),
               again_button(TryAgain{}, Look::primary)});
}

void add_aside_controls(Composer& out, Rect rect, const ReviewScreen& screen) {
  const Button back{.name = Message::back_to_game,
                    .icon = Icon::undo,
                    .action = BackToGame{},
                    .shortcut = "G",
                    .short_name = Message::game};
  if (const auto* line = screen.aside<SideLine>()) {
    const int cursor = line->moves.cursor();
    const int length = line->moves.line().size();
    add_buttons(out, rect,
                {previous_move_button(cursor, line->from), next_move_button(cursor, length),
                 analysis_button(), strategy_button(screen), back});
    out.scene.layer += "-line";
    out.scene.home = id_of(Message::next_move);
    return;
  }
  const auto* again = screen.aside<SecondTry>();
  const bool is_wrong = again != nullptr && again->judged && !again->judged->is_sound();
  rect = rect.centred(rect.w, std::min(rect.h, 56 * out.metrics.zoom));
  add_buttons(out, rect,
              {again_button(again != nullptr ? Action(TryAgain{}) : TryStrategy{},
                            is_wrong ? Look::primary : Look::secondary),
               {.name = Message::play_on_from_here,
                .icon = Icon::play,
                .action = PlayOn{},
                .shortcut = "P",
                .enabled = !screen.board().is_over(),
                .short_name = Message::play_on},
               back});
  // Focus follows the step that comes next.
  const bool is_over = again != nullptr ? again->judged.has_value() : screen.board().is_over();
  out.scene.layer += is_over ? "-tried" : "-trying";
  if (is_over) out.scene.home = id_of(is_wrong ? Message::try_again_from_here : Message::back_to_game);
}

// Eight buttons need two rows for their words, which the lowest boxes have no room for.
Block controls_block(const Composer& out) {
  if (!is_wide(out) && out.bounds.h < 520) return {.tight = 24, .roomy = 50, .most = 60};
  return {.tight = 60, .roomy = 96, .most = 112};
}

}  // namespace

template <>
void compose(Composer& out, const ReviewScreen& shown) {
  const Caption caption = review_caption(out, shown);
  const bool in_game = shown.aside<std::monostate>() != nullptr;
  const bool takes_moves = !in_game && shown.aside<SideLine>() == nullptr;
  // In the lowest boxes, a board to play on needs the summary's room.
  const bool has_summary = !takes_moves || is_wide(out) || out.bounds.h >= 440;
  const auto summary_block = [&](Block block) { return has_summary ? block : Block{}; };
  const auto stage = lay_out_stage(
      out, Lane::digits, std::array{header_block, summary_block({.tight = 20, .roomy = 36, .most = 60})},
      std::array{coach_caption_block(out, caption), summary_block({.tight = 30, .roomy = 64, .most = 132}),
                 summary_block({.tight = 30, .roomy = 36, .most = 48}), controls_block(out), key_block(out)});
  const auto [header, accuracy, words, graph, landmarks, bar, keys] = stage.blocks;
  const auto* trying = shown.aside<StrategyTry>();
  out.scene.home = "graph";
  if (shown.review().is_complete() && !caption.busy) out.scene.spoken = spoken(out, caption);
  if (trying != nullptr && shown.board() != trying->drill.step().start)
    out.scene.spoken =
        sentences({move_words(out, shown.board()), trying->drill.is_done() ? out.scene.spoken : ""});
  add_header(out, header, out.say(Message::review), {.after_title = share_button()});
  for (const Side side : both_sides) {
    if (has_summary)
      add_accuracy(out, accuracy.column(static_cast<int>(side), 2, out.metrics.size(4, 8)), shown.review(),
                   side);
  }
  add_stage_board(out, stage.board, shown);
  add_caption(out, words, caption);
  if (has_summary) {
    add_graph(out, graph, shown);
    add_landmarks(out, landmarks, shown);
  }
  in_game ? add_game_controls(out, bar, shown) : add_aside_controls(out, bar, shown);
  if (takes_moves) return;
  out.shortcut("Home", Seek{0});
  out.shortcut("End", Seek{cell_count});
  if (in_game) add_key_strip(out, keys, Message::keys_review);
}

}  // namespace connect4
