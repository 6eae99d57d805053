// The analysis board, with every column's result above it.
#include <connect4/app/analysis_screen.h>
#include <connect4/app/dialogs.h>
#include <connect4/app/editor_screen.h>
#include <connect4/app/study_dialogs.h>
#include <connect4/game/notation.h>
#include <connect4/view/board.h>
#include <connect4/view/caption.h>
#include <connect4/view/coach_words.h>
#include <connect4/view/dialog.h>
#include <connect4/view/header.h>
#include <connect4/view/marks.h>
#include <connect4/view/move_list.h>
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

// A low, upright box has no room for the columns' numbers, so no words name a column there.
bool is_cramped(const Composer& out) { return !is_wide(out) && out.is_low(); }

void add_columns(Composer& out, const BoardPlace& place, const AnalysisScreen& screen) {
  const Record& record = screen.board();
  const std::optional<int> best = screen.best_column();
  Rect numbers = place.lane;
  const Rect scores = numbers.cut_top(numbers.h - (is_cramped(out) ? 0 : score_numbers_height));
  Columns columns;
  for (int column = 0; column < column_count; ++column) {
    const Rect slot = scores.column(column, column_count);
    const std::optional<Score> score = screen.scores()[column];
    if (!is_cramped(out)) {
      out.add_text(numbers.column(column, column_count).moved(0, -1), column_text(column),
                   {Font::strong, smallest_text, Ink::muted});
    }
    if (!screen.shows_scores()) continue;
    if (score) {
      columns.notes[column] =
          out.say(look_of(score->outcome()).note, {{"count", score->winner_moves(record.size())}});
      add_score(out, slot, *score, record.size(), best && screen.scores()[*best] == score);
    } else if (record.can_play(column) && !out.app.covered) {
      out.decorate(slot.square(std::min(slot.w, slot.h) * 0.6F), Look::dots);
    }
  }
  add_column_buttons(out, place, columns);
  // The arrows step through the moves here, so it is Tab that goes from column to column.
  for (Node& node : out.scene.nodes) node.skip_tab = node.skip_tab && node.look != Look::column;
}

Caption caption_of(const Composer& out, const AnalysisScreen& screen) {
  const Record& record = screen.board();
  if (record.is_over()) return {.headline = result_words(out, record), .disc = record.winner()};
  const Side mover = record.position().mover();
  Caption caption{.headline = out.say(Message::colour_to_move, {{"colour", out.colour(mover)}}),
                  .disc = mover};
  if (!screen.shows_scores()) {
    caption.detail = out.say(Message::scores_hidden);
  } else if (const std::optional<int> best = screen.best_column()) {
    caption.detail =
        sentences({prospect_words(out, *screen.scores()[*best], record.size()),
                   is_cramped(out) ? "" : out.say(Message::best_is_column, {{"column", *best + 1}})});
  } else {
    caption.detail = waiting_words(out);
  }
  // In the lowest boxes the results over the columns have to speak for themselves.
  if (screen.shows_threats())
    caption.detail = sentences({out.is_low() ? "" : caption.detail, threats_words(out)});
  return caption;
}

// A comment takes the place of the detail, and in a low panel of the headline too, so the board keeps still.
void add_caption_or_comment(Composer& out, Rect rect, const Caption& caption, const std::string& comment) {
  if (comment.empty() || out.app.notice || out.app.covered) return add_caption(out, rect, caption);
  const Metrics& metrics = out.metrics;
  out.decorate(rect, Look::panel);
  if (rect.h >= 72 * metrics.zoom) {
    rect.cut_top(std::min(rect.h * 0.06F, 8 * metrics.zoom));
    add_caption(out, rect.cut_top(26 * metrics.zoom),
                {.headline = caption.headline, .disc = caption.disc, .is_bare = true});
  }
  const float icon = metrics.size(16, 20);
  rect.cut_left(metrics.size(6, 14));
  out.add_icon(rect.cut_left(icon).square(icon), Icon::comment, Ink::accent);
  out.add(Role::note, "comment", comment, rect).style.size = metrics.size(13, 15);
}

std::string announcement(const Composer& out, const AnalysisScreen& screen, const Caption& caption,
                         const std::string& comment) {
  const Record& record = screen.board();
  if (screen.shows_scores() && screen.best_column()) return spoken(out, caption);
  if (record.empty()) return out.say(Message::spoken_empty_analysis);
  // A finished game's verdict comes later, and would have it all said again.
  return sentences({move_words(out, record),
                    record.is_over() ? spoken(out, caption) : verdict_sentence(out, screen, record),
                    side_line_start(screen.moves()) ? out.say(Message::spoken_side_line) : "",
                    moves_after(screen.moves(), record.prefix(record.size() - 1)).size() > 1
                        ? out.say(Message::spoken_other_moves)
                        : "",
                    comment});
}

void add_steps(Composer& out, Rect rect, const AnalysisScreen& screen) {
  const int count = screen.board().size();
  const std::optional<Record> way_back = screen.way_back();
  add_buttons(out, rect,
              {{.name = Message::start,
                .icon = Icon::first,
                .action = Seek{0},
                .shortcut = "Home",
                .enabled = count > 0},
               {.name = Message::undo,
                .icon = Icon::previous,
                .action = Undo{},
                .shortcut = "U",
                .enabled = count > 0 || screen.has_just_deleted()},
               {.name = Message::redo,
                .icon = Icon::next,
                .action = Redo{},
                .shortcut = "R",
                .enabled = screen.next_move().has_value()},
               {.name = Message::end,
                .icon = Icon::last,
                .action = Seek{cell_count},
                .shortcut = "End",
                .enabled = count < screen.path().size()},
               {.name = Message::leave_line,
                .icon = Icon::undo,
                .action = ShowMove{way_back.value_or(Record())},
                .shortcut = "G",
                .enabled = way_back.has_value(),
                .short_name = Message::leave_line_short}});
}

// Up and down go through the moves that were tried in this one's place. Where there are none, they scroll.
void add_keys(Composer& out, const AnalysisScreen& screen) {
  const Record& record = screen.board();
  out.shortcut("ArrowLeft", Seek{record.size() - 1});
  out.shortcut("ArrowRight", Seek{record.size() + 1});
  if (record.empty()) return;
  out.shortcut("C", OpenDialog{CommentDialog::name});
  const std::vector<Record> tried = moves_after(screen.moves(), record.prefix(record.size() - 1));
  if (tried.size() < 2) return;
  const auto index = static_cast<std::size_t>(std::ranges::find(tried, record) - tried.begin());
  out.shortcut("ArrowUp", ShowMove{tried[(index + tried.size() - 1) % tried.size()]});
  out.shortcut("ArrowDown", ShowMove{tried[(index + 1) % tried.size()]});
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
               {.name = Message::edit_board,
                .icon = Icon::pencil,
                .action = Go{editor_place(screen.board())},
                .shortcut = "E",
                .short_name = Message::edit},
               {.name = Message::more,
                .icon = Icon::more,
                .action = OpenDialog{StudyDialog::name},
                .shortcut = "M"}});
}

Button scores_button(const AnalysisScreen& screen) {
  const bool is_hidden = !screen.shows_scores();
  return {.name = Message::hide_scores,
          .icon = Icon::eye,
          .action = ShowScores{is_hidden},
          .shortcut = "H",
          .on = is_hidden};
}

}  // namespace

template <>
void compose(Composer& out, const AnalysisScreen& shown) {
  const Caption caption = caption_of(out, shown);
  const std::string comment = comment_on(shown.game(), shown.board());
  // Lower than this, the list would leave the board's cells too small to press.
  const bool has_list = is_wide(out) || out.bounds.h >= 352;
  const Block list_block = has_list ? Block{.tight = 26, .roomy = 26, .most = 280} : Block{};
  constexpr Block steps_block{.tight = 24, .roomy = 46, .most = 52};
  const auto stage = lay_out_stage(
      out, is_cramped(out) ? Lane::scores : Lane::numbered_scores, std::array{header_block},
      std::array{caption_block(out, caption), list_block, steps_block, bar_block(out), key_block(out)});
  const auto [header, words, list, steps, tools, keys] = stage.blocks;
  out.scene.spoken = announcement(out, shown, caption, comment);
  add_header(out, header, out.say(Message::analysis),
             {.before_title = scores_button(shown), .after_title = share_button()});
  add_board(out, stage.board);
  if (shown.shows_threats()) add_odd_and_even_threats(out, stage.board);
  add_columns(out, stage.board, shown);
  add_caption_or_comment(out, words, caption, comment);
  if (has_list) add_move_list(out, list, shown);
  add_steps(out, steps, shown);
  add_tools(out, tools, shown);
  add_keys(out, shown);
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
