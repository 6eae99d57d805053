// The analysis board, with every column's result above it.
#include <connect4/app/analysis_screen.h>
#include <connect4/app/dialogs.h>
#include <connect4/game/notation.h>
#include <connect4/view/board.h>
#include <connect4/view/caption.h>
#include <connect4/view/coach_words.h>
#include <connect4/view/dialog.h>
#include <connect4/view/setup_rows.h>
#include <connect4/view/words.h>

#include <algorithm>

namespace connect4 {
namespace {

struct OutcomeLook {
  Message word;
  Message initial;
  // For a screen reader, with the number of moves.
  Message note;
  Icon icon;
  Look look;
};

OutcomeLook look_of(Outcome outcome) {
  if (outcome == Outcome::win)
    return {Message::win, Message::win_initial, Message::win_in, Icon::up, Look::good};
  if (outcome == Outcome::loss)
    return {Message::loss, Message::loss_initial, Message::loss_in, Icon::down, Look::bad};
  return {Message::draw, Message::draw_initial, Message::draw, Icon::level, Look::even};
}

void add_score(Composer& out, Rect slot, Score score, int disc_count, bool best) {
  const OutcomeLook outcome = look_of(score.outcome());
  Rect badge = slot.inset(slot.w >= 36 ? slot.w * 0.05F : 0.5F, 0);
  badge.h -= std::max(slot.h * 0.08F, 2.0F);
  out.decorate(badge, outcome.look).on = best;
  const Style style{Font::strong, std::max(badge.h * 0.25F, smallest_text), ink_on(outcome.look)};
  const bool draw = score.outcome() == Outcome::draw;
  const int moves = score.winner_moves(disc_count);
  // The widest word decides, so that all seven have one form.
  float word_w = 0;
  for (const Message word : {Message::win, Message::draw, Message::loss})
    word_w = std::max(word_w, out.text_width(out.say(word), style));
  Rect inside = badge.centred(badge.w, 2 * style.size * line_spacing);
  const Rect upper = inside.cut_top(inside.h / 2);

  // "^ Win" over "in 7" where it fits, else "^7" over "Win" or "W".
  const bool sentence = word_w + (1.3F * style.size) <= badge.w - 4;
  const std::string beside = sentence ? out.say(outcome.word) : draw ? "" : std::to_string(moves);
  const float mark = std::min(style.size, badge.w - 16);
  Rect line = (sentence && draw ? badge : upper)
                  .centred(mark + (sentence ? 2.0F : 0.0F) + out.text_width(beside, style), upper.h);
  out.add_icon(line.cut_left(mark, sentence ? 2 : 0).square(mark), outcome.icon, style.ink);
  if (!beside.empty()) out.add_text(line, beside, style);
  if (!sentence) out.add_text(inside, out.say(word_w <= badge.w - 2 ? outcome.word : outcome.initial), style);
  if (sentence && !draw) out.add_text(inside, out.say(Message::in_moves, {{"count", moves}}), style);
}

void add_scores(Composer& out, const BoardPlace& place, const AnalysisScreen& screen) {
  const Record& record = screen.board();
  const std::optional<int> best = screen.best_column();
  Columns columns;
  for (int column = 0; column < column_count; ++column) {
    const Rect slot = place.lane.column(column, column_count);
    if (const std::optional<Score> score = screen.scores()[column]) {
      columns.notes[column] =
          out.say(look_of(score->outcome()).note, {{"count", score->winner_moves(record.size())}});
      add_score(out, slot, *score, record.size(), best && screen.scores()[*best] == score);
    } else if (record.can_play(column) && !out.app.covered) {
      out.decorate(slot.square(std::min(slot.w, slot.h) * 0.6F), Look::dots);
    }
  }
  add_column_buttons(out, place, columns);
}

// Undo and Redo reach the same places, so Tab passes these by.
void add_move_list(Composer& out, Rect rect, const MoveTree& moves) {
  constexpr int across = 9;
  constexpr int rows = 5;
  const Record& line = moves.line();
  out.add(Role::group, "moves", out.say(Message::moves), rect, Look::panel);
  if (line.empty())
    out.add_text(rect, out.say(Message::play_both_sides), {Font::body, out.metrics.body(), Ink::muted});
  out.parent = "moves";
  const Rect grid = rect.inset(8 * out.metrics.zoom);
  for (int index = 0; index < line.size(); ++index) {
    const int number = index + 1;
    const Look look = number == moves.cursor() ? Look::primary : Look::quiet;
    Rect place = grid.row(index / across, rows, 2).column(index % across, across, 2);
    Node& node = out.add(Role::button, "move-" + std::to_string(number),
                         out.say(Message::move_number, {{"number", number}}), place, look);
    node.label = column_text(line[index]);
    node.description = move_words(out, line.prefix(number));
    node.action = Seek{number};
    node.skip_tab = true;
    const float disc = place.w * 0.34F;
    place = place.inset(place.w * 0.14F, 0);
    out.add_disc(place.cut_left(disc).square(disc), side_to_move(index));
    out.add_text(place, column_text(line[index]), {Font::strong, out.metrics.small(), ink_on(look)});
  }
  out.parent.clear();
}

Caption caption_of(const Composer& out, const AnalysisScreen& screen) {
  const Record& record = screen.board();
  if (record.is_over()) return {.headline = result_words(out, record), .disc = record.winner()};
  const Side mover = record.position().mover();
  Caption caption{.headline = out.say(Message::colour_to_move, {{"colour", out.colour(mover)}}),
                  .detail = waiting_words(out),
                  .disc = mover};
  if (const std::optional<int> best = screen.best_column()) {
    caption.detail = sentences({prospect_words(out, *screen.scores()[*best], record.size()),
                                out.say(Message::best_is_column, {{"column", *best + 1}})});
  }
  // In the lowest boxes the results over the columns have to speak for themselves.
  if (screen.shows_threats())
    caption.detail = sentences({out.bounds.h < 420 ? "" : caption.detail, threats_words(out)});
  return caption;
}

std::string announcement(const Composer& out, const AnalysisScreen& screen, const Caption& caption) {
  const Record& record = screen.board();
  if (screen.best_column()) return spoken(out, caption);
  if (record.empty()) return out.say(Message::spoken_empty_analysis);
  return sentences({move_words(out, record), record.is_over() ? spoken(out, caption) : ""});
}

void add_steps(Composer& out, Rect rect, const MoveTree& moves) {
  const bool back = moves.cursor() > 0;
  const bool on = !moves.at_end();
  add_buttons(
      out, rect,
      {{.name = Message::start, .icon = Icon::first, .action = Seek{0}, .shortcut = "Home", .enabled = back},
       {.name = Message::undo, .icon = Icon::previous, .action = Undo{}, .shortcut = "U", .enabled = back},
       {.name = Message::redo, .icon = Icon::next, .action = Redo{}, .shortcut = "R", .enabled = on},
       {.name = Message::end,
        .icon = Icon::last,
        .action = Seek{cell_count},
        .shortcut = "End",
        .enabled = on}});
}

void add_tools(Composer& out, Rect rect, const AnalysisScreen& screen) {
  const bool open = !screen.board().is_over();
  const bool playing = screen.playing_line();
  const bool threats = screen.shows_threats();
  add_buttons(out, rect,
              {{.name = Message::best_line,
                .icon = playing ? Icon::pause : Icon::play,
                .action = PlayBestLine{!playing},
                .shortcut = "B",
                .enabled = open,
                .on = playing},
               {.name = Message::threats,
                .icon = Icon::target,
                .action = ShowThreats{!threats},
                .shortcut = "T",
                .on = threats},
               {.name = Message::play_on_from_here,
                .icon = Icon::flag,
                .action = OpenDialog{PlayOnDialog::name},
                .shortcut = "P",
                .enabled = open,
                .short_name = Message::play_on},
               {.name = Message::open_a_position,
                .icon = Icon::paste,
                .action = OpenDialog{OpenPositionDialog::name},
                .shortcut = "O",
                .short_name = Message::open},
               share_button()});
}

}  // namespace

template <>
void compose(Composer& out, const AnalysisScreen& shown) {
  const Caption caption = caption_of(out, shown);
  const Block list_block{.most = is_wide(out) ? 168.0F : 0.0F};
  constexpr Block steps_block{.tight = 24, .roomy = 46, .most = 52};
  const auto stage = lay_out_stage(out, Lane::scores, 1, header_block, caption_block(out, caption),
                                   list_block, steps_block, bar_block(out), key_block(out));
  const auto [header, words, list, steps, tools, keys] = stage.blocks;
  out.scene.spoken = announcement(out, shown, caption);
  add_header(out, header, out.say(Message::analysis));
  (shown.shows_threats() ? add_board_with_threats : add_board)(out, stage.board);
  add_scores(out, stage.board, shown);
  add_caption(out, words, caption);
  if (list.h > 0) add_move_list(out, list, shown.moves());
  add_steps(out, steps, shown.moves());
  add_tools(out, tools, shown);
  add_key_strip(out, keys, Message::keys_analysis);
}

template <>
void compose(Composer& out, const PlayOnDialog& shown) {
  add_dialog(out, Message::play_on_from_here, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::play_on_from_here));
    add_setup_rows(out, rest, shown.draft(), Confirm{});
    add_dialog_buttons(
        out, rest,
        {close_button(Message::cancel),
         {.name = Message::play, .icon = Icon::play, .action = Confirm{}, .look = Look::start}});
  });
}

}  // namespace connect4
