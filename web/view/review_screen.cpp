// A finished game move by move: the graph, each verdict, and each side's accuracy.
#include <connect4/app/review_screen.h>
#include <connect4/view/board.h>
#include <connect4/view/caption.h>
#include <connect4/view/words.h>

#include <algorithm>
#include <cstdlib>

namespace connect4 {
namespace {

struct VerdictLook {
  Message headline;
  Icon icon;
  Look look;
};

VerdictLook look_of(Verdict verdict) {
  if (verdict == Verdict::best) return {Message::verdict_best, Icon::check, Look::good};
  if (verdict == Verdict::slower) return {Message::verdict_slower, Icon::slower, Look::even};
  return {Message::verdict_mistake, Icon::cross, Look::bad};
}

Message error_message(const Judgement& judgement) {
  const bool was_won = judgement.best.outcome() == Outcome::win;
  if (judgement.verdict == Verdict::slower) return was_won ? Message::wins_later : Message::loses_sooner;
  if (!was_won) return Message::draw_into_loss;
  return judgement.played.outcome() == Outcome::draw ? Message::win_into_draw : Message::win_into_loss;
}

std::string verdict_words(const Composer& out, const Judgement& judgement, const Record& record) {
  const int column = record.last_column() + 1;
  const int discs = judgement.index;
  if (record.winner()) return out.say(Message::column_makes_four, {{"column", column}});
  if (judgement.verdict == Verdict::best)
    return sentences({out.say(Message::column_played, {{"column", column}}),
                      prospect_words(out, judgement.played, discs)});
  return out.say(error_message(judgement), {{"column", column},
                                            {"better", judgement.best_column + 1},
                                            {"played", judgement.played.winner_moves(discs)},
                                            {"best", judgement.best.winner_moves(discs)}});
}

Caption caption_of(const Composer& out, const ReviewScreen& review) {
  const Record& record = review.board();
  const int index = record.size() - 1;
  if (record.empty() || review.is_given(index)) {
    std::optional<Score> standing = review.standing(record.size());
    if (standing && record.position().mover() == Side::second) standing = -*standing;
    return {.headline = record.empty() ? out.say(Message::empty_board)
                                       : out.say(Message::verdict_given, {{"number", record.size()}}),
            .detail = standing && !record.is_over() ? prospect_words(out, *standing, record.size()) : ""};
  }
  const std::optional<Judgement> judgement = review.judgement(index);
  if (!judgement)
    return {.headline = out.say(Message::reviewing), .detail = waiting_words(out), .busy = !out.app.covered};
  const VerdictLook verdict = look_of(judgement->verdict);
  return {.headline = out.say(verdict.headline, {{"number", record.size()}}),
          .detail = verdict_words(out, *judgement, record),
          .ink = ink_on(verdict.look),
          .disc = side_to_move(index)};
}

void add_accuracy(Composer& out, Rect rect, const ReviewScreen& review, Side side) {
  const Metrics& metrics = out.metrics;
  const bool known = review.is_complete();
  const std::string percent =
      known ? out.say(Message::percent, {{"number", review.accuracy_percent(side)}}) : "…";
  const std::string mistakes =
      out.say(Message::mistake_count, {{"count", review.count(side, Verdict::mistake)}});
  std::string name = out.say(Message::accuracy_of, {{"colour", out.colour(side)}, {"percent", percent}});
  if (known) name = out.say(Message::name_and_remark, {{"name", name}, {"remark", mistakes}});
  out.add(Role::text, side == Side::first ? "first-accuracy" : "second-accuracy", name, rect, Look::panel)
      .label = sentences({out.colour(side), percent});

  const float disc = std::min({rect.h * 0.7F, rect.w * 0.2F, 32 * metrics.zoom});
  Rect inside = rect.inset(disc * 0.3F, 1);
  out.add_disc(inside.cut_left(disc, disc * 0.25F).square(disc), side);
  const Style style{Font::strong, metrics.size(12, 15), Ink::text, Align::left};
  const std::string accuracy = out.say(Message::accuracy, {{"percent", percent}});
  const std::string figure =
      known && out.text_width(accuracy, {Font::strong}) <= inside.w ? accuracy : percent;
  if (inside.h >= (style.size + metrics.small()) * line_spacing && known) {
    inside = inside.centred(inside.w, (style.size + metrics.small()) * line_spacing);
    out.add_text(inside.cut_top(style.size * line_spacing), figure, style);
    out.add_text(inside, mistakes, {Font::body, metrics.small(), Ink::muted, Align::left});
  } else {
    out.add_text(inside, figure, style);
  }
}

// Up for the first player and down for the second; the sooner the win, the taller.
void add_bar(Composer& out, Rect slot, Score standing) {
  const float width = std::min(slot.w * 0.68F, 18 * out.metrics.zoom);
  if (standing.outcome() == Outcome::draw) {
    out.decorate(slot.centred(width, 3 * out.metrics.zoom), Look::dash);
    return;
  }
  const float height =
      slot.h / 2 * (0.4F + (0.6F * static_cast<float>(std::abs(standing.value())) / Score::limit));
  const bool first = standing.outcome() == Outcome::win;
  out.decorate(slot.centred(width, height).moved(0, first ? -height / 2 : height / 2), Look::bar).side =
      first ? Side::first : Side::second;
}

void add_graph(Composer& out, Rect rect, const ReviewScreen& review) {
  const Metrics& metrics = out.metrics;
  const int cursor = review.board().size();
  out.decorate(rect, Look::panel);
  Rect plot = rect.inset(metrics.size(4, 10), 0);
  Rect legend = plot.cut_left(std::min(metrics.size(10, 16), rect.h * 0.3F), metrics.size(2, 4));
  Node& slider = out.add(Role::slider, "graph", out.say(Message::graph), plot, Look::quiet);
  slider.value = std::to_string(cursor);
  slider.max = review.length();
  slider.description = out.say(Message::move_of, {{"number", cursor}, {"total", review.length()}});
  slider.action = Seek{cursor};

  const int slots = review.length() + 1;
  out.decorate(plot.column(cursor, slots).inset(0, 2), Look::cursor);
  plot = plot.inset(0, metrics.size(2, 8));
  const float mark = std::min({plot.w / static_cast<float>(slots) * 1.3F, plot.h * 0.26F, 14 * metrics.zoom});
  const Rect bars = plot.cut_top(plot.h - mark, 0);
  legend = {legend.x, bars.y, legend.w, bars.h};
  out.add_disc(legend.row(0, 2).square(legend.w), Side::first);
  out.add_disc(legend.row(1, 2).square(legend.w), Side::second);
  for (int count = 0; count < slots; ++count) {
    if (const std::optional<Score> standing = review.standing(count))
      add_bar(out, bars.column(count, slots), *standing);
    const std::optional<Judgement> judgement = review.judgement(count - 1);
    if (!judgement || judgement->verdict == Verdict::best) continue;
    const VerdictLook verdict = look_of(judgement->verdict);
    out.add_icon(plot.column(count, slots).square(mark), verdict.icon, ink_on(verdict.look));
  }
}

void add_verdict_marks(Composer& out, const BoardPlace& place, const ReviewScreen& review) {
  const Record& record = review.board();
  const std::optional<Judgement> judgement = review.judgement(record.size() - 1);
  if (!judgement) return;
  const VerdictLook verdict = look_of(judgement->verdict);
  if (judgement->verdict != Verdict::best)
    add_target(out, place, record.prefix(judgement->index).position(), judgement->best_column);
  const Rect cell = place.cell(record.last_column(), record.position().height(record.last_column()) - 1);
  const Rect badge = cell.square(cell.w * 0.42F).moved(cell.w * 0.29F, -cell.w * 0.29F);
  out.decorate(badge, verdict.look).on = true;
  out.add_icon(badge.inset(badge.w * 0.16F), verdict.icon, ink_on(verdict.look));
}

void add_turning_point(Composer& out, Rect rect, const ReviewScreen& review) {
  if (!review.is_complete()) return;
  const std::optional<int> index = review.turning_point();
  if (!index) {
    out.add_text(rect, out.say(Message::no_turning_point), {Font::body, out.metrics.small(), Ink::muted},
                 "turning-point");
    return;
  }
  const std::string words =
      out.say(Message::turning_point, {{"number", *index + 1}, {"colour", out.colour(side_to_move(*index))}});
  out.add(Role::button, "turning-point", words, rect, Look::quiet).action = Seek{*index + 1};
  out.add_text(rect, words, {Font::strong, out.metrics.small(), Ink::accent});
}

void add_controls(Composer& out, Rect rect, const ReviewScreen& review) {
  const int cursor = review.board().size();
  add_buttons(out, rect,
              {{.name = Message::previous_move,
                .icon = Icon::previous,
                .action = Seek{cursor - 1},
                .shortcut = "ArrowLeft",
                .enabled = cursor > 0,
                .short_name = Message::back},
               {.name = Message::next_move,
                .icon = Icon::next,
                .action = Seek{cursor + 1},
                .shortcut = "ArrowRight",
                .enabled = cursor < review.length(),
                .short_name = Message::next},
               share_button(),
               analysis_button(),
               {.name = Message::try_again_from_here,
                .icon = Icon::again,
                .action = TryAgain{},
                .shortcut = "T",
                .look = Look::primary,
                .short_name = Message::try_again}});
  out.shortcut("Home", Seek{0});
  out.shortcut("End", Seek{cell_count});
}

}  // namespace

template <>
void compose(Composer& out, const ReviewScreen& shown) {
  const Caption caption = caption_of(out, shown);
  constexpr Block accuracy_block{.tight = 20, .roomy = 44, .most = 60};
  constexpr Block graph_block{.tight = 30, .roomy = 56, .most = 132};
  constexpr Block turning_block{.tight = 24, .roomy = 26, .most = 44};
  const auto stage =
      lay_out_stage(out, Lane::digits, 2, header_block, accuracy_block, graph_block, turning_block,
                    caption_block(out, caption), bar_block(out), key_block(out));
  const auto [header, accuracy, graph, turning, words, bar, keys] = stage.blocks;
  out.scene.home = "graph";
  if (shown.is_complete()) out.scene.spoken = spoken(out, caption);
  add_header(out, header, out.say(Message::review));
  for (const Side side : both_sides)
    add_accuracy(out, accuracy.column(static_cast<int>(side), 2, out.metrics.size(4, 8)), shown, side);
  add_board(out, stage.board);
  add_lane_marks(out, stage.board);
  add_verdict_marks(out, stage.board, shown);
  add_graph(out, graph, shown);
  add_turning_point(out, turning, shown);
  add_caption(out, words, caption);
  add_controls(out, bar, shown);
  add_key_strip(out, keys, Message::keys_review);
}

}  // namespace connect4
