// A finished game move by move: the graph, each verdict, and each side's accuracy.
#include <connect4/game/notation.h>
#include <connect4/view/board.h>
#include <connect4/view/controls.h>
#include <connect4/view/screens.h>
#include <connect4/view/words.h>

#include <algorithm>
#include <cstdlib>

namespace connect4 {
namespace {

struct VerdictLook {
  std::string_view words;
  Icon icon;
  Look look;
};

VerdictLook look_of(Verdict verdict) {
  if (verdict == Verdict::best) return {"best", Icon::check, Look::good};
  if (verdict == Verdict::slower) return {"slower", Icon::slower, Look::even};
  return {"mistake", Icon::cross, Look::bad};
}

std::string_view outcome_words(Score score) {
  if (score.outcome() == Outcome::draw) return "a draw";
  return score.outcome() == Outcome::win ? "a win" : "a loss";
}

std::string verdict_words(const Composer& out, const Judgement& judgement, int column) {
  const std::string played = "Column " + column_text(column);
  const std::string better = "column " + column_text(judgement.best_column);
  const int discs = judgement.index;
  const std::string best_moves = std::to_string(judgement.best.winner_moves(discs));
  const std::string played_moves = std::to_string(judgement.played.winner_moves(discs));
  if (judgement.verdict == Verdict::mistake) {
    return played + " turns " + std::string(outcome_words(judgement.best)) + " into " +
           std::string(outcome_words(judgement.played)) + ". Better was " + better + ".";
  }
  if (judgement.verdict == Verdict::best)
    return played + ". With best play, " + prospect_words(out, judgement.played, discs) + ".";
  const std::string verb = judgement.best.outcome() == Outcome::win ? " wins in " : " loses in ";
  return played + verb + played_moves + ". Better was " + better + ", which" + verb + best_moves + ".";
}

std::string turning_words(const Composer& out) {
  const std::optional<int> index = out.state.review.turning_point();
  if (!index) return "No turning point: no move changed the result.";
  return "Turning point: move " + std::to_string(*index + 1) + ", by " + out.colour(side_to_move(*index)) +
         ".";
}

Caption caption_of(const Composer& out) {
  const Review& review = out.state.review;
  const Record& record = review.game.record();
  const std::optional<Judgement> judgement = review.current();
  if (record.empty()) {
    const std::optional<Score> standing = review.standing(0);
    return {"The empty board", standing ? "With best play, " + prospect_words(out, *standing, 0) + "." : ""};
  }
  if (!judgement)
    return {.headline = "Reviewing", .detail = waiting_words(out.state), .busy = out.state.unobstructed()};
  const VerdictLook verdict = look_of(judgement->verdict);
  return {"Move " + std::to_string(record.size()) + ": " + std::string(verdict.words),
          record.winner() ? "Column " + column_text(record.last_column()) + " makes four."
                          : verdict_words(out, *judgement, record.last_column()),
          ink_on(verdict.look), side_to_move(judgement->index)};
}

void add_accuracy(Composer& out, Rect rect, Side side) {
  const Metrics& metrics = out.metrics;
  const Review& review = out.state.review;
  const bool known = review.complete();
  const std::string percent = known ? std::to_string(review.accuracy_percent(side)) + "%" : "…";
  const std::string mistakes =
      known ? counted(review.count(side, Verdict::mistake), "mistake", "mistakes") : "";
  const std::string name = out.colour(side) + "’s accuracy: " + percent + (known ? ", " + mistakes : "");
  out.add(Role::text, side == Side::first ? "first-accuracy" : "second-accuracy", name, rect, Look::panel)
      .label = out.colour(side) + " " + percent;

  const float disc = std::min({rect.h * 0.7F, rect.w * 0.2F, 32 * metrics.zoom});
  Rect inside = rect.inset(disc * 0.3F, 1);
  out.add_disc(inside.cut_left(disc, disc * 0.25F).square(disc), side);
  const Style style{Font::strong, metrics.size(12, 15), Ink::text, Align::left};
  const std::string accuracy = percent + " accuracy";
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

void add_graph(Composer& out, Rect rect) {
  const Metrics& metrics = out.metrics;
  const Review& review = out.state.review;
  const int cursor = review.game.timeline.cursor();
  out.decorate(rect, Look::panel);
  Rect plot = rect.inset(metrics.size(4, 10), 0);
  Rect legend = plot.cut_left(std::min(metrics.size(10, 16), rect.h * 0.3F), metrics.size(2, 4));
  Node& slider = out.add(Role::slider, "graph", "Who was winning after each move", plot, Look::quiet);
  slider.value = std::to_string(cursor);
  slider.max = review.length();
  slider.description = "Move " + std::to_string(cursor) + " of " + std::to_string(review.length());
  slider.action = {Verb::seek, cursor};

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
    const std::optional<Judgement> judgement = count > 0 ? review.judgements[count - 1] : std::nullopt;
    if (!judgement || judgement->verdict == Verdict::best) continue;
    const VerdictLook verdict = look_of(judgement->verdict);
    out.add_icon(plot.column(count, slots).square(mark), verdict.icon, ink_on(verdict.look));
  }
}

void add_verdict_marks(Composer& out, const BoardPlace& place) {
  const Review& review = out.state.review;
  const std::optional<Judgement> judgement = review.current();
  if (!judgement) return;
  const Record& record = review.game.record();
  const VerdictLook verdict = look_of(judgement->verdict);
  if (judgement->verdict != Verdict::best)
    add_target(out, place, record.prefix(judgement->index).position(), judgement->best_column);
  const Rect cell = place.cell(record.last_column(), record.position().height(record.last_column()) - 1);
  const Rect badge = cell.square(cell.w * 0.42F).moved(cell.w * 0.29F, -cell.w * 0.29F);
  out.decorate(badge, verdict.look).on = true;
  out.add_icon(badge.inset(badge.w * 0.16F), verdict.icon, ink_on(verdict.look));
}

}  // namespace

void add_review_screen(Composer& out) {
  const Review& review = out.state.review;
  const int cursor = review.game.timeline.cursor();
  const Caption caption = caption_of(out);
  const Stage stage = lay_out_stage(out, Lane::digits, 2,
                                    {header_block,
                                     {20, 44, 60},
                                     {30, 56, 132},
                                     {24, 26, 44},
                                     caption_block(out, caption),
                                     bar_block(out),
                                     key_block(out)});
  out.scene.layer = "review";
  out.scene.home = "graph";
  if (review.complete()) out.scene.spoken = caption.headline + ". " + caption.detail;
  add_header(out, stage.blocks[0], "Review");
  add_accuracy(out, stage.blocks[1].column(0, 2, out.metrics.size(4, 8)), Side::first);
  add_accuracy(out, stage.blocks[1].column(1, 2, out.metrics.size(4, 8)), Side::second);
  add_board(out, stage.board);
  add_lane_marks(out, stage.board);
  add_verdict_marks(out, stage.board);
  add_graph(out, stage.blocks[2]);

  const std::optional<int> turning_point = review.turning_point();
  const std::string turning = review.complete() ? turning_words(out) : "";
  if (review.complete() && turning_point) {
    out.add(Role::button, "turning-point", turning, stage.blocks[3], Look::quiet).action = {
        Verb::seek, *turning_point + 1};
    out.add_text(stage.blocks[3], turning, {Font::strong, out.metrics.small(), Ink::accent});
  } else if (review.complete()) {
    out.add_text(stage.blocks[3], turning, {Font::body, out.metrics.small(), Ink::muted}, "turning-point");
  }
  add_caption(out, stage.blocks[4], caption);
  add_buttons(out, stage.blocks[5],
              {{.name = "Previous move",
                .icon = Icon::previous,
                .action = {Verb::seek, cursor - 1},
                .shortcut = "ArrowLeft",
                .enabled = cursor > 0,
                .short_name = "Back"},
               {.name = "Next move",
                .icon = Icon::next,
                .action = {Verb::seek, cursor + 1},
                .shortcut = "ArrowRight",
                .enabled = cursor < review.length(),
                .short_name = "Next"},
               share_button,
               analysis_button,
               {.name = "Try again from here",
                .icon = Icon::again,
                .action = Verb::try_again,
                .shortcut = "T",
                .look = Look::primary,
                .short_name = "Try again"}});
  add_key_strip(out, stage.blocks[6], "{←} {→} step · {T} try again");
  out.shortcut("Home", {Verb::seek, 0});
  out.shortcut("End", {Verb::seek, cell_count});
}

}  // namespace connect4
