#include <connect4/game/text.h>
#include <connect4/view/dialog.h>
#include <connect4/view/setup_rows.h>
#include <connect4/view/words.h>

#include <algorithm>
#include <array>
#include <vector>

namespace connect4 {
namespace {

void add_level_row(Composer& out, Rect rect, const Settings& settings) {
  std::vector<Seat> seats = {auto_seat, {Level::easy}, {Level::medium}, {Level::hard}, {Level::perfect}};
  const std::size_t usual_count = seats.size();
  // The rest are on the ladder, but one that is chosen, or that the embed names, has a place too.
  for (const Seat& seat : {settings.level, out.app.attributes.home().opponent.value_or(auto_seat)}) {
    if (seat.computer && seats.size() == usual_count && std::ranges::find(seats, seat) == seats.end())
      seats.insert(seats.begin() + 1, seat);
  }
  std::vector<Radio> radios;
  for (const Seat& seat : seats) {
    const std::string name =
        seat.is_auto || contender_of(seat) != nullptr ? opponent_title(out, seat) : to_text(seat);
    radios.push_back({name, Choose{Setting::level, to_text(seat)}, seat == settings.level});
  }
  add_radio_row(out, rect, Message::difficulty, radios);
}

void add_side_row(Composer& out, Rect rect, const Settings& settings) {
  const auto piece = [&](Side side, Message note) {
    return Radio{out.colour(side), Choose{Setting::side, std::string(name_of(side_names, side))},
                 settings.side == side, side, out.say(note)};
  };
  add_radio_row(out, rect, Message::your_piece,
                std::array{piece(Side::first, Message::first), piece(Side::second, Message::second)});
}

}  // namespace

void add_name_row(Composer& out, Rect rect) {
  add_field(out, add_row_label(out, rect, Message::your_name), Message::your_name, out.app.settings.name);
}

void add_setup_rows(Composer& out, Rect& rest, const Settings& settings, const Action& start,
                    Friends friends) {
  const bool computer = settings.against_computer;
  const bool invites = friends == Friends::offered && settings.invites;
  std::vector opponents = {
      Radio{out.say(Message::human), switch_to(Setting::computer, false), !computer && !invites},
      Radio{out.say(Message::computer), switch_to(Setting::computer, true), computer}};
  if (friends == Friends::offered)
    opponents.push_back(
        {out.say(Message::friend_online), Choose{Setting::computer, to_text(friend_seat)}, invites});
  out.scene.home = add_radio_row(out, cut_radio_row(out, rest), Message::opponent, opponents);
  if (computer) add_level_row(out, cut_radio_row(out, rest), settings);
  Rect last = cut_radio_row(out, rest);
  if (computer || invites)
    add_side_row(out, last.cut_left(last.w * (invites ? 0.56F : 0.63F), out.metrics.size(8, 14)), settings);
  if (invites) {
    add_name_row(out, last);
    const Style style{Font::body, out.metrics.small(), Ink::muted};
    const std::string words = out.say(Message::online_relays);
    out.add_text(rest.cut_top(std::max(out.text_height(words, style, rest.w), radio_row_height(out.metrics)),
                              out.metrics.gap()),
                 words, style, "relays");
  } else {
    add_switch_row(out, last, Message::timers, Setting::timers, settings.timers);
  }
  rest.cut_top(out.metrics.size(0, 6));
  out.shortcut("Enter", start);
}

}  // namespace connect4
