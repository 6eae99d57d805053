// A match: the players, the tally, the board, and the banner at the end.
#include <connect4/view/board.h>
#include <connect4/view/controls.h>
#include <connect4/view/screens.h>
#include <connect4/view/words.h>

#include <algorithm>

namespace connect4 {
namespace {

std::string player_name(const Composer& out, const Game& game, Side side) {
  if (game.opponent == Opponent::human) return out.colour(side);
  return game.is_computer(side) ? "Computer" : "You";
}

std::string turn_words(const Composer& out, const Game& game) {
  if (game.opponent == Opponent::human) return out.colour(game.record().position().mover()) + "’s turn";
  return game.computer_to_move() ? "Computer is thinking" : "Your turn";
}

std::string ending_words(const Composer& out, const Game& game) {
  const std::optional<Side> winner = game.record().winner();
  if (!winner) return "It’s a draw";
  const std::string name = player_name(out, game, *winner);
  return name + (name == "You" ? " win!" : " wins!");
}

std::string spoken(const Composer& out, const Match& match) {
  const Game& game = match.game;
  const Record& record = game.record();
  if (match.turn.hint.advice) return "Hint: " + advice_words(out, *match.turn.hint.advice, record.position());
  std::string next = game.computer_to_move() ? "" : " " + turn_words(out, game) + ".";
  if (record.is_over()) next = " " + ending_words(out, game) + (record.winner() ? "" : ".");
  const std::string played = counted(record.size(), "move", "moves") + " played.";
  switch (match.turn.cause) {
    case Change::moved: return move_words(out, record) + next;
    case Change::undone: return "Taken back. " + played + next;
    case Change::redone: return "Redone. " + move_words(out, record) + next;
    case Change::resumed: return played + next;
    case Change::started: break;
  }
  const std::string piece = game.opponent == Opponent::human ? "" : " You are " + out.colour(game.side) + ".";
  return (record.empty() ? "New game." : played) + piece + next;
}

Caption caption_of(const Composer& out, const Match& match) {
  const Game& game = match.game;
  const Record& record = game.record();
  if (out.state.in_ending()) return {.headline = record.winner() ? "Four in a row" : "No moves left"};
  if (record.is_over()) {
    return {.headline = ending_words(out, game),
            .disc = record.winner(),
            .aside = "Game over after " + counted(record.size(), "move", "moves") + "."};
  }
  const Hint& hint = match.turn.hint;
  Caption caption{.headline = hint.pending() ? "Finding a hint" : turn_words(out, game),
                  .detail = waiting_words(out.state),
                  .disc = record.position().mover(),
                  .busy = (game.computer_to_move() || hint.pending()) && out.state.unobstructed(),
                  .aside = "Move " + std::to_string(record.size() + 1)};
  if (record.empty() && game.human_to_move()) caption.aside = "Pick a column to drop a disc.";
  if (hint.advice) caption.detail = advice_words(out, *hint.advice, record.position());
  return caption;
}

void add_player(Composer& out, Rect rect, const Match& match, Side side) {
  const Metrics& metrics = out.metrics;
  const Game& game = match.game;
  const Record& record = game.record();
  const bool active = record.is_over() ? record.winner() == side : record.position().mover() == side;
  const std::string name = player_name(out, game, side);
  std::string note = out.colour(side);
  if (game.is_computer(side)) note = opponent_title(game.opponent);
  if (game.opponent == Opponent::human) note = side == Side::first ? "Player 1" : "Player 2";
  const std::string clock =
      out.state.settings.timers ? clock_words(match.clocks_ms[static_cast<int>(side)]) : "";

  const std::string words = name + ", " + note + (game.is_computer(side) ? ", " + out.colour(side) : "");
  out.add(Role::text, side == Side::first ? "first-player" : "second-player",
          clock.empty() ? words : words + ", " + clock, rect, active ? Look::active_panel : Look::panel);

  const float disc = std::min({rect.h * 0.62F, rect.w * 0.22F, 44 * metrics.zoom});
  const float gap = std::min(disc * 0.3F, rect.w * 0.05F);
  Rect inside = rect.inset(1.2F * gap, 2);
  out.add_disc(inside.cut_left(disc, gap).square(disc), side);
  // A wide card has the clock at its end; a narrow one has it under the name.
  const bool clock_beside = inside.w >= 150 * metrics.zoom || inside.h < 32;
  if (!clock.empty() && clock_beside) {
    const Style style{Font::strong, std::clamp(rect.h * 0.38F, smallest_text, 28 * metrics.zoom),
                      active ? Ink::accent : Ink::muted, Align::left};
    const float width = std::max(out.text_width("0:00", style), out.text_width(clock, style));
    out.add_text(inside.cut_right(width, 2), clock, style);
  }
  const Style name_style{Font::strong, metrics.size(12, 16), Ink::text, Align::left};
  const Style note_style{Font::body, metrics.small(), Ink::muted, Align::left};
  if (inside.h < 32) {
    const bool fits = out.text_width(name, {Font::strong}) <= inside.w;
    out.add_text(inside, fits ? name : "CPU", name_style);
    return;
  }
  if (!clock.empty() && !clock_beside) {
    const std::string both = note + " · " + clock;
    note = out.text_width(note + " · 00:00", note_style) <= inside.w ? both : clock;
  }
  inside = inside.centred(inside.w, std::min((name_style.size + note_style.size) * line_spacing, inside.h));
  out.add_text(inside.cut_top(inside.h - (note_style.size * line_spacing)), name, name_style);
  out.add_text(inside, note, note_style);
}

void add_players(Composer& out, Rect rect, const Match& match) {
  const bool stacked = rect.h >= 104 * out.metrics.zoom;
  for (const Side side : {Side::first, Side::second}) {
    const int index = static_cast<int>(side);
    add_player(
        out, stacked ? rect.row(index, 2, out.metrics.gap()) : rect.column(index, 2, out.metrics.size(4, 8)),
        match, side);
  }
}

void add_tally(Composer& out, Rect rect, const Game& game) {
  const auto count = [&](Ending ending) { return out.state.tally.count(game.opponent, ending); };
  const auto pill = [&](int index, int total, std::string_view id, const std::string& label, Ending ending,
                        Look look) {
    const Rect place = rect.column(index, total, out.metrics.size(3, 8));
    const std::string text = label + " " + std::to_string(count(ending));
    const bool fits = out.text_width(text, {Font::strong}) <= place.w - 6;
    add_pill(out, place, id, fits ? text : label.substr(0, 1) + " " + std::to_string(count(ending)), look);
    out.scene.nodes.back().name = text;
  };
  const bool two_people = game.opponent == Opponent::human;
  const int total = count(Ending::helped_win) > 0 ? 4 : 3;
  pill(0, total, "wins", two_people ? out.colour(Side::first) : "Wins", Ending::win,
       two_people ? Look::even : Look::good);
  if (total == 4) pill(1, total, "helped-wins", "Helped", Ending::helped_win, Look::good);
  pill(total - 2, total, "losses", two_people ? out.colour(Side::second) : "Losses", Ending::loss,
       two_people ? Look::even : Look::bad);
  pill(total - 1, total, "draws", "Draws", Ending::draw, Look::even);
}

void add_title(Composer& out, Rect rect) {
  if (rect.h <= 0) return;
  const bool keys = out.viewport.hover && is_wide(out);
  const Rect toggle = keys ? rect.cut_right(rect.h) : Rect{};
  out.add_text(rect, "Connect Four",
               {Font::title, 28 * out.metrics.zoom, Ink::accent, keys ? Align::left : Align::centre});
  if (!keys) return;
  const bool on = out.state.settings.key_hints;
  add_icon_button(out, toggle,
                  {"Show keys", Icon::keyboard, {Verb::set_key_hints, !on}, "K", true, Look::quiet, on});
}

Button undo_button(const Game& game) {
  return {"Undo", Icon::undo, Verb::undo, "U", game.undo_target().has_value()};
}

void add_banner(Composer& out, Rect caption_rect, Rect bar, const Match& match) {
  const Metrics& metrics = out.metrics;
  out.scene.layer = "banner";
  out.scene.home = button_id("Rematch");
  out.scene.entering = out.scene.nodes.size();
  Rect card = caption_rect.down_to(bar);
  const float pad = std::clamp(card.h - bar.h - (54 * metrics.zoom), 0.0F, metrics.size(2, 12));
  // With no margin to spare, the buttons stand below the card.
  out.decorate(pad >= 4 ? card : caption_rect, Look::card);
  card = card.inset(pad, 0);
  add_caption_text(out, card.cut_top(card.h - bar.h - pad).inset(4, 1), caption_of(out, match),
                   metrics.size(17, 28));
  add_buttons(out, card.cut_top(bar.h),
              {{"Rematch", Icon::again, Verb::rematch, "N", true, Look::primary},
               {"Review", Icon::graph, Verb::open_review, "V"},
               undo_button(match.game),
               share_button,
               {"Menu", Icon::menu, Verb::discard_game, "M"}});
  out.shortcut("Escape", {Verb::open_dialog, Dialog::menu});
}

}  // namespace

void add_play_screen(Composer& out) {
  const State& state = out.state;
  const Match& match = *state.match_on_show();
  const Game& game = match.game;
  const Caption caption = caption_of(out, match);
  const bool wide = is_wide(out);
  const Stage stage = lay_out_stage(out, Lane::digits, 3,
                                    {{0, 0, 44},
                                     {26, 56, wide ? 164.0F : 72.0F},
                                     {18, 28, 34},
                                     caption_block(out, caption),
                                     bar_block(out),
                                     key_block(out)});
  out.scene.layer = "play";
  out.scene.spoken = spoken(out, match);
  add_title(out, stage.blocks[0]);
  add_players(out, stage.blocks[1], match);
  add_tally(out, stage.blocks[2], game);
  add_board(out, stage.board);
  add_column_buttons(out, stage.board);
  add_lane_marks(out, stage.board);
  if (game.record().is_over() && !state.in_ending())
    return add_banner(out, stage.blocks[3], stage.blocks[4], match);

  add_caption(out, stage.blocks[3], caption);
  add_buttons(out, stage.blocks[4],
              {undo_button(game),
               {"Redo", Icon::redo, Verb::redo, "R", game.redo_target().has_value()},
               {"Hint", Icon::hint, Verb::hint, "H", game.human_to_move()},
               share_button,
               menu_button});
  add_key_strip(out, stage.blocks[5], "{1} – {7} or {←} {→} {Enter} drop · {K} hide keys");
}

}  // namespace connect4
