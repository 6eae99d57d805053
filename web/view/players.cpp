#include <connect4/view/controls.h>
#include <connect4/view/players.h>
#include <connect4/view/words.h>

#include <algorithm>

namespace connect4 {
namespace {

// "1:05"
std::string clock_text(double clock_ms) {
  const int seconds = static_cast<int>(clock_ms / 1000);
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

std::string rated_words(const Composer& out, int rating) {
  return out.say(Message::level_rated, {{"rating", rating}});
}

void add_player_content(Composer& out, Rect rect, const PlayerCard& player) {
  const Metrics& metrics = out.metrics;
  auto [side, face, active, name, note, clock, change, remarks] = player;
  const float disc = std::min({rect.h * 0.62F, rect.w * 0.22F, 44 * metrics.zoom});
  const float gap = std::min(disc * 0.3F, rect.w * 0.05F);
  Rect inside = rect.inset(1.2F * gap, 2);
  Rect token = inside.cut_left(disc, gap).square(disc);
  // In a small card there is room for the colour alone.
  if (face && disc >= 26) {
    out.add_face(token.square(1.3F * disc), *face);
    token = token.square(0.46F * disc).moved(0.4F * disc, 0.42F * disc);
  }
  out.add_disc(token, side);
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
    out.add_users_text(inside, name, name_style);
    return;
  }
  const auto fits = [&](const std::string& text) { return out.text_width(text, note_style) <= inside.w; };
  if (!change.empty()) {
    note = fits(note + " (" + change + ")") ? note + " (" + change + ")" : change;
  } else if (!clock.empty() && !clock_beside) {
    note = fits(note + " · 00:00") ? note + " · " + clock : clock;
  }
  inside = inside.centred(inside.w, std::min((name_style.size + note_style.size) * line_spacing, inside.h));
  out.add_users_text(inside.cut_top(inside.h - (note_style.size * line_spacing)), name, name_style);
  if (fits(note)) out.add_text(inside, note, note_style);
}

PlayerCard card_of_player(const Composer& out, const Game& game, const Clocks& clocks, Side side) {
  const Record& record = game.record();
  PlayerCard player{.side = side,
                    .active = record.is_over() ? record.winner() == side : record.position().mover() == side,
                    .name = out.colour(side),
                    .note = out.say(Message::player_number, {{"number", static_cast<int>(side) + 1}}),
                    .clock = out.app.settings.timers ? clock_text(clocks.elapsed_ms(side)) : ""};
  std::vector<std::string>& remarks = player.remarks;
  remarks = {player.name, player.note};
  if (game.is_computer(side)) {
    const Seat& seat = game.seats.opponent();
    const Contender* contender = contender_of(seat);
    player.face = contender != nullptr ? contender->face : Face::robot;
    player.name =
        contender != nullptr || seat.is_auto ? opponent_title(out, seat) : out.say(Message::computer);
    player.note = game.strength() ? std::to_string(rating_of(*game.strength())) : "…";
    remarks = {out.say(Message::computer), opponent_title(out, seat), out.colour(side)};
    if (game.strength() && (contender != nullptr || seat.is_auto))
      remarks.push_back(rated_words(out, rating_of(*game.strength())));
  } else if (is_yours(game)) {
    const Library& library = out.app.library;
    const bool rated = library.is_complete && !library.progress().steps().empty();
    player.name = out.say(Message::you);
    player.note = rated ? std::to_string(library.progress().rating()) : out.colour(side);
    if (const Progress::Step* step = rated && game.ending ? library.progress().step_of(game.id) : nullptr) {
      const int change = step->after - step->before;
      player.note = std::to_string(step->after);
      player.change = (change < 0 ? "" : "+") + std::to_string(change);
    }
    remarks = {player.name, out.colour(side)};
    if (rated) remarks.push_back(rated_words(out, library.progress().rating()));
  }
  if (!player.clock.empty()) remarks.push_back(player.clock);
  return player;
}

void add_player(Composer& out, Rect rect, const PlayerCard& player) {
  std::string words;
  for (const std::string& remark : player.remarks)
    words = words.empty() ? remark : out.with_remark(words, remark);
  out.add(Role::text, player.side == Side::first ? "first-player" : "second-player", words, rect,
          player.active ? Look::active_panel : Look::panel);
  add_player_content(out, rect, player);
}

}  // namespace

bool is_yours(const Game& game) {
  return !game.seats.two_people() && (game.has_own_moves() || !game.record().is_over());
}

Block players_block(const Composer& out) {
  return {.tight = 24, .roomy = 56, .most = is_wide(out) ? 164.0F : 72.0F};
}

void add_player_cards(Composer& out, Rect rect, const std::array<PlayerCard, 2>& cards) {
  const bool stacked = rect.h >= 104 * out.metrics.zoom;
  for (const PlayerCard& card : cards) {
    const int index = static_cast<int>(card.side);
    add_player(
        out, stacked ? rect.row(index, 2, out.metrics.gap()) : rect.column(index, 2, out.metrics.size(4, 8)),
        card);
  }
}

void add_players(Composer& out, Rect rect, const Game& game, const Clocks& clocks) {
  add_player_cards(
      out, rect,
      {card_of_player(out, game, clocks, Side::first), card_of_player(out, game, clocks, Side::second)});
}

void add_tally(Composer& out, Rect rect, const TallyRow& row) {
  const int total = row[CountedAs::helped_win] > 0 ? 4 : 3;
  int index = 0;
  const auto pill = [&](CountedAs counted, const std::string& label, const std::string& initial, Look look) {
    const Rect place = rect.column(index++, total, out.metrics.size(3, 8));
    const auto words = [&](std::string_view name) {
      return out.say(Message::tally, {{"name", name}, {"count", row[counted]}});
    };
    const bool fits = out.text_width(words(label), {Font::strong}) <= place.w - 6;
    add_pill(out, place, "tally-" + std::to_string(static_cast<int>(counted)), words(fits ? label : initial),
             look);
    out.scene.nodes.back().name = words(label);
  };
  if (row.opponent.is_here()) {
    pill(CountedAs::win, out.colour(Side::first), out.colour_initial(Side::first), Look::even);
    pill(CountedAs::loss, out.colour(Side::second), out.colour_initial(Side::second), Look::even);
  } else {
    pill(CountedAs::win, out.say(Message::wins), out.say(Message::wins_initial), Look::good);
    if (total == 4)
      pill(CountedAs::helped_win, out.say(Message::helped), out.say(Message::helped_initial), Look::good);
    pill(CountedAs::loss, out.say(Message::losses), out.say(Message::losses_initial), Look::bad);
  }
  pill(CountedAs::draw, out.say(Message::draws), out.say(Message::draws_initial), Look::even);
}

void add_toggles(Composer& out, Rect& rect) {
  const Settings& settings = out.app.settings;
  const float side = std::max(rect.h, out.metrics.size(24, 36));
  const auto cut = [&] { return rect.cut_right(side, 2).centred(side, std::max(rect.h, 24.0F)); };
  const Rect sound = cut();
  if (out.viewport.hover && is_wide(out) && rect.w >= 280) {
    add_icon_button(out, cut(),
                    {.name = Message::show_keys,
                     .icon = Icon::keyboard,
                     .action = switch_to(Setting::key_hints, !settings.key_hints),
                     .shortcut = "K",
                     .look = Look::quiet,
                     .on = settings.key_hints});
  }
  add_icon_button(out, sound,
                  {.name = Message::sound,
                   .icon = settings.sound ? Icon::sound : Icon::mute,
                   .action = switch_to(Setting::sound, !settings.sound),
                   .look = Look::quiet,
                   .on = settings.sound});
}

}  // namespace connect4
