// A game: the players, the tally, the board, and the banner at the end.
#include <connect4/app/play_screen.h>
#include <connect4/app/review_screen.h>
#include <connect4/view/board.h>
#include <connect4/view/caption.h>
#include <connect4/view/players.h>
#include <connect4/view/words.h>

namespace connect4 {
namespace {

std::string turn_words(const Composer& out, const Game& game) {
  if (game.seats.two_people())
    return out.say(Message::colours_turn, {{"colour", out.colour(game.record().position().mover())}});
  return out.say(game.computer_to_move() ? Message::computer_thinking : Message::your_turn);
}

std::string ending_words(const Composer& out, const Game& game) {
  const std::optional<Side> winner = game.record().winner();
  if (!winner) return out.say(Message::ending_draw);
  if (game.is_computer(*winner)) return out.say(Message::ending_computer);
  return is_yours(game) ? out.say(Message::ending_you)
                        : out.say(Message::ending_colour, {{"colour", out.colour(*winner)}});
}

// Why the tally does not show this ending, if it does not.
std::string uncounted_words(const Composer& out, const PlayScreen& screen) {
  const Game& game = screen.game();
  if (!game.counts) return screen.turn().cause == Change::moved ? out.say(Message::not_counted_again) : "";
  if (!game.ending || game.ending->result == result_of(game.record())) return "";
  return out.say(Message::first_ending_counts);
}

std::string announcement(const Composer& out, const PlayScreen& screen) {
  const Game& game = screen.game();
  const Record& record = game.record();
  if (const std::optional<Advice>& advice = screen.turn().hint.advice)
    return out.say(Message::spoken_hint, {{"advice", advice_words(out, *advice, record.position())}});
  std::string next = game.computer_to_move() ? "" : spoken(out, {turn_words(out, game)});
  if (record.is_over()) {
    next = sentences({record.winner() ? ending_words(out, game) : spoken(out, {ending_words(out, game)}),
                      uncounted_words(out, screen)});
  }
  const std::string played = out.say(Message::moves_played, {{"count", record.size()}});
  switch (screen.turn().cause) {
    case Change::moved: return sentences({move_words(out, record), next});
    case Change::undone: return sentences({out.say(Message::spoken_undone), played, next});
    case Change::redone: return sentences({out.say(Message::spoken_redone), move_words(out, record), next});
    case Change::resumed: return sentences({played, next});
    case Change::started: break;
  }
  const std::string piece =
      is_yours(game) ? out.say(Message::spoken_piece, {{"colour", out.colour(game.seats.side())}}) : "";
  return sentences({record.empty() ? out.say(Message::spoken_new_game) : played, piece, next});
}

Caption banner_of(const Composer& out, const PlayScreen& screen) {
  const Game& game = screen.game();
  return {.headline = ending_words(out, game),
          .detail = uncounted_words(out, screen),
          .disc = game.record().winner(),
          .aside = out.say(Message::game_over_after, {{"count", game.record().size()}}),
          .buttons = {{.name = Message::rematch,
                       .icon = Icon::again,
                       .action = Restart{},
                       .shortcut = "N",
                       .look = Look::primary},
                      {.name = Message::review,
                       .icon = Icon::graph,
                       .action = Go{review_place(game)},
                       .shortcut = "V"}},
          .is_banner = true};
}

Caption caption_of(const Composer& out, const PlayScreen& screen) {
  const Game& game = screen.game();
  const Record& record = game.record();
  if (screen.in_ending(out.app))
    return {.headline = out.say(record.winner() ? Message::four_in_a_row : Message::no_moves_left)};
  if (record.is_over()) return banner_of(out, screen);
  const TurnHint& hint = screen.turn().hint;
  Caption caption{.headline = hint.pending() ? out.say(Message::finding_hint) : turn_words(out, game),
                  .detail = waiting_words(out),
                  .disc = record.position().mover(),
                  .busy = (game.computer_to_move() || hint.pending()) && !out.app.covered,
                  .aside = out.say(Message::move_number, {{"number", record.size() + 1}})};
  if (record.empty() && game.person_to_move()) caption.aside = out.say(Message::pick_a_column);
  if (hint.advice) caption.detail = advice_words(out, *hint.advice, record.position());
  if (const Game* earlier = hint.asked ? nullptr : screen.earlier_game(out.app)) {
    caption.detail = out.say(Message::played_on_before);
    caption.buttons = {{.name = Message::continue_game,
                        .icon = Icon::redo,
                        .action = GoInstead{place_of(*earlier)},
                        .shortcut = "C",
                        .look = Look::primary}};
  }
  return caption;
}

void add_title(Composer& out, Rect rect) {
  if (rect.h <= 0) return;
  const bool keys = out.viewport.hover && is_wide(out);
  const Rect toggle = keys ? rect.cut_right(rect.h) : Rect{};
  out.add_text(rect, out.say(Message::title),
               {Font::title, 28 * out.metrics.zoom, Ink::accent, keys ? Align::left : Align::centre});
  if (!keys) return;
  const bool on = out.app.settings.key_hints;
  add_icon_button(out, toggle,
                  {.name = Message::show_keys,
                   .icon = Icon::keyboard,
                   .action = switch_to(Setting::key_hints, !on),
                   .shortcut = "K",
                   .look = Look::quiet,
                   .on = on});
}

Columns columns_of(const Composer& out, const PlayScreen& screen) {
  const std::optional<Advice>& advice = screen.turn().hint.advice;
  // The numbers are key hints, until a hint speaks of a column by one.
  Columns columns{.advice = advice, .numbered = out.shows_keys() || advice};
  for (int column = 0; column < column_count; ++column)
    columns.barred[column] = out.app.now_ms < screen.pointer_barred_until_ms(column);
  return columns;
}

}  // namespace

template <>
void compose(Composer& out, const PlayScreen& shown) {
  const Game& game = shown.game();
  const Caption caption = caption_of(out, shown);
  const Columns columns = columns_of(out, shown);
  constexpr Block title_block{.most = 44};
  const Block players_block{.tight = 26, .roomy = 56, .most = is_wide(out) ? 164.0F : 72.0F};
  const auto stage = lay_out_stage(out, Lane::digits, 3, title_block, players_block, pills_block,
                                   caption_block(out, caption), bar_block(out), key_block(out));
  const auto [title, players, tally, words, bar, keys] = stage.blocks;
  out.scene.spoken = announcement(out, shown);
  add_title(out, title);
  add_players(out, players, game, shown.clocks());
  add_tally(out, tally, game);
  add_board(out, stage.board);
  add_column_buttons(out, stage.board, columns);
  add_lane_marks(out, stage.board, columns);
  add_caption(out, words, caption);
  add_buttons(out, bar,
              {{.name = Message::undo,
                .icon = Icon::undo,
                .action = Undo{},
                .shortcut = "U",
                .enabled = game.undo_target().has_value()},
               {.name = Message::redo,
                .icon = Icon::redo,
                .action = Redo{},
                .shortcut = "R",
                .enabled = game.redo_target().has_value()},
               {.name = Message::hint,
                .icon = Icon::hint,
                .action = AskHint{},
                .shortcut = "H",
                .enabled = game.person_to_move()},
               share_button(),
               menu_button()});
  add_key_strip(out, keys, caption.is_banner ? Message::keys_banner : Message::keys_play);

  if (shown.in_ending(out.app)) out.scene.skip = SkipEnding{};
  if (!caption.is_banner) return;
  out.scene.layer += "-banner";
  out.scene.home = id_of(Message::rematch);
  out.shortcut("M", GoToWelcome{});
}

}  // namespace connect4
