// The analysis board, with every column's result above it.
#include <connect4/game/notation.h>
#include <connect4/view/board.h>
#include <connect4/view/controls.h>
#include <connect4/view/screens.h>
#include <connect4/view/words.h>

#include <algorithm>

namespace connect4 {
namespace {

struct OutcomeLook {
  std::string_view word;
  Icon icon;
  Look look;
};

OutcomeLook look_of(Outcome outcome) {
  if (outcome == Outcome::win) return {"Win", Icon::up, Look::good};
  if (outcome == Outcome::loss) return {"Loss", Icon::down, Look::bad};
  return {"Draw", Icon::level, Look::even};
}

std::string moves_text(Score score, int disc_count) {
  return score.outcome() == Outcome::draw ? "" : std::to_string(score.winner_moves(disc_count));
}

std::string column_note(Score score, int disc_count) {
  const std::string moves = moves_text(score, disc_count);
  return std::string(look_of(score.outcome()).word) + (moves.empty() ? "" : " in " + moves);
}

void add_score(Composer& out, Rect slot, Score score, int disc_count, bool best) {
  const auto [word, icon, look] = look_of(score.outcome());
  Rect badge = slot.inset(slot.w >= 36 ? slot.w * 0.05F : 0.5F, 0);
  badge.h -= std::max(slot.h * 0.08F, 2.0F);
  out.decorate(badge, look).on = best;
  const Style style{Font::strong, std::max(badge.h * 0.25F, smallest_text), ink_on(look)};
  const std::string moves = moves_text(score, disc_count);
  const bool spelled = out.text_width("Draw", style) <= badge.w - 2;
  Rect inside = badge.centred(badge.w, 2 * style.size * line_spacing);
  const Rect upper = inside.cut_top(inside.h / 2);

  // "^ Win" over "in 7" where it fits, else "^7" over "Win" or "W".
  const bool sentence = out.text_width("Draw", style) + (1.3F * style.size) <= badge.w - 4;
  const std::string beside(sentence ? word : moves);
  const float mark = std::min(style.size, badge.w - 16);
  Rect line = (sentence && moves.empty() ? badge : upper)
                  .centred(mark + (sentence ? 2.0F : 0.0F) + out.text_width(beside, style), upper.h);
  out.add_icon(line.cut_left(mark, sentence ? 2 : 0).square(mark), icon, style.ink);
  if (!beside.empty()) out.add_text(line, beside, style);
  if (!sentence) out.add_text(inside, spelled ? word : word.substr(0, 1), style);
  if (sentence && !moves.empty()) out.add_text(inside, "in " + moves, style);
}

void add_scores(Composer& out, const BoardPlace& place) {
  const Analysis& analysis = out.state.analysis;
  const Record& record = analysis.timeline.record();
  const std::optional<int> best = analysis.best_column();
  std::array<std::string, column_count> notes;
  for (int column = 0; column < column_count; ++column) {
    const Rect slot = place.lane.column(column, column_count);
    if (const std::optional<Score> score = analysis.scores[column]) {
      notes[column] = column_note(*score, record.size());
      add_score(out, slot, *score, record.size(), best && analysis.scores[*best] == score);
    } else if (record.can_play(column) && out.state.unobstructed()) {
      out.decorate(slot.square(std::min(slot.w, slot.h) * 0.6F), Look::dots);
    }
  }
  add_column_buttons(out, place, notes);
}

// Undo and Redo reach the same places, so Tab passes these by.
void add_move_list(Composer& out, Rect rect) {
  constexpr int across = 9;
  constexpr int rows = 5;
  const Timeline& timeline = out.state.analysis.timeline;
  const Record& line = timeline.line();
  out.add(Role::group, "moves", "Moves", rect, Look::panel);
  if (line.empty())
    out.add_text(rect, "Play moves for both sides.", {Font::body, out.metrics.body(), Ink::muted});
  out.parent = "moves";
  const Rect grid = rect.inset(8 * out.metrics.zoom);
  for (int index = 0; index < line.size(); ++index) {
    const std::string number = std::to_string(index + 1);
    const Look look = index + 1 == timeline.cursor() ? Look::primary : Look::quiet;
    Rect place = grid.row(index / across, rows, 2).column(index % across, across, 2);
    Node& node = out.add(Role::button, "move-" + number, "Move " + number, place, look);
    node.label = column_text(line[index]);
    node.description = move_words(out, line.prefix(index + 1));
    node.action = {Verb::seek, index + 1};
    node.skip_tab = true;
    const float disc = place.w * 0.34F;
    place = place.inset(place.w * 0.14F, 0);
    out.add_disc(place.cut_left(disc).square(disc), side_to_move(index));
    out.add_text(place, column_text(line[index]), {Font::strong, out.metrics.small(), ink_on(look)});
  }
  out.parent.clear();
}

Caption caption_of(const Composer& out) {
  const Analysis& analysis = out.state.analysis;
  const Record& record = analysis.timeline.record();
  if (record.is_over()) return {.headline = result_words(out, record), .disc = record.winner()};
  const Side mover = record.position().mover();
  Caption caption{
      .headline = out.colour(mover) + " to move", .detail = waiting_words(out.state), .disc = mover};
  if (const std::optional<int> best = analysis.best_column()) {
    const Score score = analysis.scores[*best].value_or(Score{});
    caption.detail = "With best play, " + prospect_words(out, score, record.size()) + ". Best is column " +
                     column_text(*best) + ".";
  }
  return caption;
}

std::string spoken(const Composer& out, const Caption& caption) {
  const Record& record = out.state.shown_record();
  if (out.state.analysis.best_column()) return caption.headline + ". " + caption.detail;
  if (record.empty()) return "Analysis of the empty board.";
  return move_words(out, record) + (record.is_over() ? " " + caption.headline + "." : "");
}

}  // namespace

void add_analysis_screen(Composer& out) {
  const Analysis& analysis = out.state.analysis;
  const Timeline& timeline = analysis.timeline;
  const bool open = !timeline.record().is_over();
  const bool moved = timeline.cursor() > 0;
  const Caption caption = caption_of(out);
  const Stage stage = lay_out_stage(out, Lane::scores, 1,
                                    {header_block,
                                     caption_block(out, caption),
                                     {0, 0, is_wide(out) ? 168.0F : 0.0F},
                                     {24, 46, 52},
                                     bar_block(out),
                                     key_block(out)});
  out.scene.layer = "analysis";
  out.scene.spoken = spoken(out, caption);
  add_header(out, stage.blocks[0], "Analysis");
  add_board(out, stage.board, analysis.show_threats);
  add_scores(out, stage.board);
  add_caption(out, stage.blocks[1], caption);
  if (stage.blocks[2].h > 0) add_move_list(out, stage.blocks[2]);
  add_buttons(out, stage.blocks[3],
              {{"Start", Icon::first, {Verb::seek, 0}, "Home", moved},
               {"Undo", Icon::previous, Verb::undo, "U", moved},
               {"Redo", Icon::next, Verb::redo, "R", !timeline.at_end()},
               {"End", Icon::last, {Verb::seek, cell_count}, "End", !timeline.at_end()}});
  const bool playing = analysis.playing_line;
  add_buttons(out, stage.blocks[4],
              {{"Best line",
                playing ? Icon::pause : Icon::play,
                {Verb::play_best_line, !playing},
                "B",
                open,
                Look::secondary,
                playing},
               {"Threats",
                Icon::target,
                {Verb::show_threats, !analysis.show_threats},
                "T",
                true,
                Look::secondary,
                analysis.show_threats},
               {.name = "Play on from here",
                .icon = Icon::flag,
                .action = {Verb::open_dialog, Dialog::play_from_here},
                .shortcut = "P",
                .enabled = open,
                .short_name = "Play on"},
               {.name = "Open a position",
                .icon = Icon::paste,
                .action = {Verb::open_dialog, Dialog::open_position},
                .shortcut = "O",
                .short_name = "Open"},
               share_button});
  add_key_strip(out, stage.blocks[5], "{U} {R} step · {B} best line · {T} threats");
}

}  // namespace connect4
