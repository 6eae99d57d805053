// A game: the players, the tally, the board, and the banner at the end.
#include <connect4/app/later_code.h>
#include <connect4/app/play_screen.h>
#include <connect4/app/review_screen.h>
#include <connect4/view/board.h>
#include <connect4/view/caption.h>
#include <connect4/view/coach_words.h>
#include <connect4/view/marks.h>
#include <connect4/view/players.h>
#include <connect4/view/words.h>

#include <algorithm>
#include <cstdlib>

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

bool player_won(const Game& game) {
  const std::optional<Side> winner = game.record().winner();
  return winner && game.has_own_moves() && !game.is_computer(*winner);
}

// Whom a win without help leads on to.
const Contender* goal_after(const Composer& out, const Game& game) {
  const bool earned = player_won(game) && !game.seats.two_people() && counted_as(game) == CountedAs::win;
  return earned ? next_goal(out.app.library, game.seats.opponent()) : nullptr;
}

// What the ending has changed, and what comes next.
std::string consequence_words(const Composer& out, const PlayScreen& screen) {
  const Game& game = screen.game();
  const Library& library = out.app.library;
  if (std::string why = uncounted_words(out, screen); !why.empty()) return why;
  if (game.seats.two_people() || !game.ending || !library.is_complete) return "";
  const Progress::Step* step = library.progress().step_of(game.id);
  if (step == nullptr) return game.counts ? out.say(Message::not_rated) : "";
  const int change = step->after - step->before;
  const Message message = change > 0   ? Message::rating_rose
                          : change < 0 ? Message::rating_fell
                                       : Message::rating_stayed;
  const Contender* goal = goal_after(out, game);
  return sentences({out.say(message, {{"rating", step->after}, {"change", std::abs(change)}}),
                    goal != nullptr ? out.say(Message::next_goal, {{"name", out.say(goal->name)}}) : ""});
}

// A hint is not asked for until the later code has come.
Caption hint_caption(const Composer& out, const TurnHint& hint) {
  return run_later_code(
      [&] { return Caption{.headline = hint_title(out, hint), .detail = hint_words(out, hint)}; });
}

std::string announcement(const Composer& out, const PlayScreen& screen) {
  const Game& game = screen.game();
  const Record& record = game.record();
  if (const TurnHint& hint = screen.turn().hint; hint.found)
    return out.say(Message::spoken_hint, {{"advice", hint_caption(out, hint).detail}});
  std::string next = game.computer_to_move() ? "" : spoken(out, {turn_words(out, game)});
  if (record.is_over()) {
    next = sentences({record.winner() ? ending_words(out, game) : spoken(out, {ending_words(out, game)}),
                      consequence_words(out, screen)});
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
  Caption banner{
      .headline = ending_words(out, game),
      .detail = banner_height(out) > 0 ? consequence_words(out, screen) : uncounted_words(out, screen),
      .ink = player_won(game) ? Ink::good : Ink::text,
      .disc = game.record().winner(),
      .aside = game.record().winner() ? ending_title(out, game.record())
                                      : out.say(Message::game_over_after, {{"count", game.record().size()}}),
      .buttons =
          {{.name = Message::rematch,
            .icon = Icon::again,
            .action = Restart{},
            .shortcut = "N",
            .look = Look::start},
           {.name = Message::review, .icon = Icon::graph, .action = Go{review_place(game)}, .shortcut = "V"}},
      .is_banner = true};
  if (const Contender* goal = goal_after(out, game))
    banner.buttons.push_back({.name = Message::next_opponent,
                              .icon = Icon::next,
                              .action = Challenge{{goal->strength}},
                              .shortcut = "X",
                              .short_name = goal->name});
  return banner;
}

// For the first moves, how the opponent plays.
std::string aside_of(const Composer& out, const Game& game) {
  constexpr int introduction_moves = 4;
  const int move_count = game.record().size();
  if (move_count == 0 && game.person_to_move()) return out.say(Message::pick_a_column);
  const Contender* contender = contender_of(game.seats.opponent());
  if (move_count <= introduction_moves && contender != nullptr)
    return out.say(Message::contender_introduction,
                   {{"name", out.say(contender->name)}, {"style", out.say(contender->style)}});
  if (move_count <= introduction_moves && game.seats.opponent().is_auto) return out.say(Message::style_auto);
  return out.say(Message::move_number, {{"number", move_count + 1}});
}

Caption caption_of(const Composer& out, const PlayScreen& screen) {
  const Game& game = screen.game();
  const Record& record = game.record();
  if (screen.in_ending(out.app))
    return {.headline = out.say(record.winner() ? Message::four_in_a_row : Message::no_moves_left),
            .is_bare = true};
  if (record.is_over()) return banner_of(out, screen);
  const TurnHint& hint = screen.turn().hint;
  Caption caption{.headline = hint.pending() ? out.say(Message::finding_hint) : turn_words(out, game),
                  .detail = waiting_words(out),
                  .disc = record.position().mover(),
                  .busy = (game.computer_to_move() || hint.pending()) && !out.app.covered,
                  .aside = aside_of(out, game),
                  .is_bare = true};
  if (hint.found) {
    Caption words = hint_caption(out, hint);
    caption.headline = std::move(words.headline);
    caption.detail = std::move(words.detail);
  }
  if (const Game* earlier = hint.asked() ? nullptr : screen.earlier_game(out.app)) {
    caption.detail = out.say(Message::played_on_before);
    caption.buttons = {{.name = Message::continue_game,
                        .icon = Icon::redo,
                        .action = GoInstead{place_of(*earlier)},
                        .shortcut = "C",
                        .look = Look::primary}};
  }
  return caption;
}

Columns columns_of(const Composer& out, const PlayScreen& screen) {
  const TurnHint& hint = screen.turn().hint;
  // The numbers are key hints, until a hint speaks of a column by one.
  Columns columns{.advice = hint.advice(), .numbered = out.shows_keys() || hint.found};
  for (int column = 0; column < column_count; ++column)
    columns.barred[column] = out.app.now_ms < screen.pointer_barred_until_ms(column);
  return columns;
}

void add_play_controls(Composer& out, Rect rect, const Game& game) {
  add_buttons(out, rect,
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
}

}  // namespace

template <>
void compose(Composer& out, const PlayScreen& shown) {
  const Game& game = shown.game();
  const Caption caption = caption_of(out, shown);
  const Columns columns = columns_of(out, shown);
  const auto stage = lay_out_stage(
      out, Lane::hand, std::array{players_block(out), tally_block},
      std::array{with_banner_room(out, caption_block(out, caption)), bar_block(out), key_block(out)});
  auto [players, tally, words, bar, keys] = stage.blocks;
  out.scene.spoken = announcement(out, shown);
  out.scene.board.celebrates = player_won(game);
  add_players(out, players, game, shown.clocks());
  add_toggles(out, tally);
  add_tally(out, tally, out.app.library.tally().against(game.seats.opponent()));
  add_board(out, stage.board);
  add_column_buttons(out, stage.board, columns);
  if (const TurnHint& hint = shown.turn().hint; hint.found)
    run_later_code([&] { add_hint_marks(out, stage.board, hint); });
  add_lane_marks(out, stage.board, columns);
  add_caption(out, words, caption);
  add_play_controls(out, bar, game);
  add_key_strip(out, keys, caption.is_banner ? Message::keys_banner : Message::keys_play);

  if (shown.in_ending(out.app)) out.scene.skip = SkipEnding{};
  if (!caption.is_banner) return;
  out.scene.layer += "-banner";
  out.scene.home = id_of(Message::rematch);
  out.shortcut("M", GoToWelcome{});
}

}  // namespace connect4
