// A finished game move by move: the graph, each verdict with its reason, and the lines and tries that leave
// it.
#include <connect4/app/review_screen.h>
#include <connect4/view/board.h>
#include <connect4/view/coach_words.h>
#include <connect4/view/marks.h>
#include <connect4/view/review_graph.h>
#include <connect4/view/words.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace connect4 {
namespace {

Ink ink_of(Mark mark) { return ink_on(look_of(std::min(mark, Mark::mistake))); }

Message headline_of(const JudgedMove& move) {
  constexpr std::array by_mark = {Message::verdict_best, Message::verdict_slower, Message::verdict_mistake,
                                  Message::verdict_blunder};
  if (move.mark() == Mark::best && move.is_named_error()) return Message::verdict_lost_anyway;
  if (move.mark() == Mark::slower && move.judgement.best.outcome() == Outcome::loss)
    return Message::verdict_weaker;
  return by_mark[static_cast<std::size_t>(move.mark())];
}

// An explanation comes first, since it is the one that is drawn.
const FollowUp* shown_follow_up(const JudgedMove& move) {
  return move.follow_up && !move.explanation && move.mark() == Mark::best ? &*move.follow_up : nullptr;
}

std::string verdict_words(const Composer& out, const JudgedMove& move, const Record& record) {
  const int column = record.last_column();
  const Judgement& judgement = move.judgement;
  if (const std::optional<Explanation> ending = ending_of(record))
    return out.say(Message::column_ends_game,
                   {{"column", column + 1}, {"theme", theme_title(out, ending->theme)}});
  std::string reason = move.explanation ? explanation_words(out, *move.explanation, column) : "";
  if (move.mark() != Mark::best) {
    if (move.explanation && move.explanation->role == MoveRole::missed) return reason;
    return sentences({move.is_named_error() ? reason : cost_words(out, judgement, column),
                      out.say(Message::better_was, {{"column", judgement.best_column + 1}})});
  }
  if (move.explanation) return reason;
  const FollowUp* strategy = shown_follow_up(move);
  return sentences({out.say(Message::column_played, {{"column", column + 1}}),
                    strategy != nullptr ? follow_up_words(out, *strategy)
                                        : prospect_words(out, judgement.played, judgement.index)});
}

Caption game_caption(const Composer& out, const GameReview& review, const Record& record) {
  const int index = record.size() - 1;
  if (index < review.given_count()) {
    std::optional<Score> standing = review.standing(record.size());
    if (standing && record.position().mover() == Side::second) standing = -*standing;
    return {.headline = record.empty() ? out.say(Message::empty_board)
                                       : out.say(Message::verdict_given, {{"number", record.size()}}),
            .detail = standing ? prospect_words(out, *standing, record.size()) : ""};
  }
  const JudgedMove* move = review.move(index);
  if (move == nullptr) return busy_caption(out, Message::reviewing);
  return {.headline = out.say(headline_of(*move), {{"number", record.size()}}),
          .detail = verdict_words(out, *move, record),
          .ink = ink_of(move->mark()),
          .disc = side_to_move(index)};
}

Caption line_caption(const Composer& out, const SideLine& line) {
  const Record& whole = line.moves.line();
  const Record& record = line.moves.current();
  if (!whole.is_over()) return busy_caption(out, Message::line_finding);
  const std::optional<Explanation> ending = ending_of(whole);
  const std::string outcome =
      ending ? out.say(Message::line_ends,
                       {{"colour", out.colour(ending->winner())}, {"theme", theme_title(out, ending->theme)}})
             : out.say(Message::line_draws);
  return {.headline = out.say(line.is_better ? Message::line_better : Message::line_why,
                              {{"number", record.size() - line.from}, {"total", whole.size() - line.from}}),
          .detail = sentences({record.size() > line.from ? move_words(out, record) : "", outcome}),
          .ink = Ink::accent};
}

Caption try_caption(const Composer& out, const SecondTry& again) {
  const Side side = side_to_move(again.index);
  if (!again.has_moved()) {
    return {.headline = out.say(Message::try_move, {{"number", again.index + 1}}),
            .detail = out.say(Message::try_find, {{"colour", out.colour(side)}}),
            .disc = side};
  }
  if (!again.judged) return busy_caption(out, Message::checking);
  const JudgedMove& move = *again.judged;
  const int column = again.board.last_column();
  const bool is_best = move.mark() == Mark::best;
  Caption caption{.headline = out.say(is_best           ? Message::try_right
                                      : move.is_sound() ? Message::try_sound
                                                        : Message::try_wrong),
                  .ink = ink_of(move.is_sound() ? move.mark() : Mark::mistake),
                  .disc = side};
  if (is_best) {
    caption.detail = verdict_words(out, move, again.board);
  } else {
    caption.detail = move.refutation() ? explanation_words(out, *move.explanation, column)
                                       : cost_words(out, move.judgement, column);
  }
  return caption;
}

Caption strategy_caption(const Composer& out, const StrategyTry& trying) {
  const Drill& drill = trying.drill;
  if (drill.is_done())
    return {.headline = result_words(out, drill.board()),
            .detail = out.say(Message::strategy_done),
            .ink = Ink::good,
            .disc = drill.board().winner()};
  return {.headline = out.say(Message::strategy_title),
          .detail = follow_up_words(out, trying.strategy),
          .disc = drill.player()};
}

Caption caption_of(const Composer& out, const ReviewScreen& screen) {
  if (const auto* line = screen.aside<SideLine>()) return line_caption(out, *line);
  if (const auto* again = screen.aside<SecondTry>()) return try_caption(out, *again);
  if (const auto* trying = screen.aside<StrategyTry>()) return strategy_caption(out, *trying);
  return game_caption(out, screen.review(), screen.board());
}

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

struct Landmark {
  std::string_view id;
  std::string name;
  Message title;
  std::string value;
  // Without a move to go to, it is only words.
  std::optional<int> index;
};

void add_landmark(Composer& out, Rect rect, const Landmark& landmark) {
  const auto& [id, name, title, value, index] = landmark;
  Node& node = out.add(index ? Role::button : Role::text, id, name, rect, index ? Look::quiet : Look::none);
  node.label = value;
  if (index) node.action = Seek{*index + 1};
  const float size = out.metrics.small();
  Rect lines = rect.centred(rect.w, std::min(rect.h, 2 * size * line_spacing));
  out.add_text(lines.cut_top(lines.h / 2), out.say(title), {Font::body, size, Ink::muted});
  out.add_text(lines, value, {Font::strong, size, index ? Ink::accent : Ink::muted});
}

void add_landmarks(Composer& out, Rect rect, const ReviewScreen& screen) {
  const GameReview& review = screen.review();
  if (!review.is_complete()) return;
  const auto at_move = [&](std::string_view id, Message name, Message title, int index) {
    return Landmark{id, out.say(name, {{"number", index + 1}, {"colour", out.colour(side_to_move(index))}}),
                    title, out.say(Message::move_number, {{"number", index + 1}}), index};
  };
  std::vector<Landmark> landmarks;
  if (const std::optional<int> key = screen.key_moment())
    landmarks.push_back(at_move("key-moment", Message::key_moment, Message::key_moment_title, *key));
  const std::optional<int> turn = review.turning_point();
  landmarks.push_back(
      turn ? at_move("turning-point", Message::turning_point, Message::turning_point_title, *turn)
           : Landmark{"turning-point",
                      out.say(Message::no_turning_point),
                      Message::turning_point_title,
                      out.say(Message::none),
                      {}});
  if (const std::optional<Explanation> ending = ending_of(review.game()))
    landmarks.push_back({"ending", ending_title(out, review.game()), Message::ending_title,
                         theme_title(out, ending->theme), ending->index});

  // Each gets the width of its words and a share of the rest. In a narrow panel the last gives way.
  const auto width_of = [&](const Landmark& each) {
    return std::max(out.text_width(out.say(each.title), {}), out.text_width(each.value, {Font::strong})) + 2;
  };
  float spare = rect.w;
  std::size_t count = 0;
  for (; count < landmarks.size() && width_of(landmarks[count]) <= spare; ++count)
    spare -= width_of(landmarks[count]);
  for (const Landmark& each : std::span(landmarks).first(count))
    add_landmark(out, rect.cut_left(width_of(each) + (spare / static_cast<float>(count))), each);
}

Button step_button(int target, int least, int most, int direction) {
  const bool back = direction < 0;
  return {.name = back ? Message::previous_move : Message::next_move,
          .icon = back ? Icon::previous : Icon::next,
          .action = Seek{target + direction},
          .shortcut = back ? "ArrowLeft" : "ArrowRight",
          .enabled = back ? target > least : target < most,
          .short_name = back ? Message::back : Message::next};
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
              {step_button(cursor, 0, length, -1),
               step_button(cursor, 0, length, 1),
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
                {step_button(cursor, line->from, length, -1), step_button(cursor, line->from, length, 1),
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
  const Caption caption = caption_of(out, shown);
  const bool in_game = shown.aside<std::monostate>() != nullptr;
  const bool takes_moves = !in_game && shown.aside<SideLine>() == nullptr;
  // In the lowest boxes, a board to play on needs the summary's room.
  const bool has_summary = !takes_moves || is_wide(out) || out.bounds.h >= 440;
  const auto summary_block = [&](Block block) { return has_summary ? block : Block{}; };
  const auto stage = lay_out_stage(
      out, Lane::digits, 2, header_block, summary_block({.tight = 20, .roomy = 36, .most = 60}),
      coach_caption_block(out, caption), summary_block({.tight = 30, .roomy = 64, .most = 132}),
      summary_block({.tight = 30, .roomy = 36, .most = 48}), controls_block(out), key_block(out));
  const auto [header, accuracy, words, graph, landmarks, bar, keys] = stage.blocks;
  const auto* trying = shown.aside<StrategyTry>();
  out.scene.home = "graph";
  if (shown.review().is_complete() && !caption.busy) out.scene.spoken = spoken(out, caption);
  if (trying != nullptr && shown.board() != trying->drill.step().start)
    out.scene.spoken =
        sentences({move_words(out, shown.board()), trying->drill.is_done() ? out.scene.spoken : ""});
  add_header(out, header, out.say(Message::review), share_button());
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
  (in_game ? add_game_controls : add_aside_controls)(out, bar, shown);
  if (takes_moves) return;
  out.shortcut("Home", Seek{0});
  out.shortcut("End", Seek{cell_count});
  if (in_game) add_key_strip(out, keys, Message::keys_review);
}

}  // namespace connect4
