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

void add_setup_rows(Composer& out, Rect& rest, const Settings& settings, const Action& start) {
  const bool computer = settings.against_computer;
  out.scene.home = add_radio_row(
      out, cut_radio_row(out, rest), Message::opponent,
      std::array{Radio{out.say(Message::human), switch_to(Setting::computer, false), !computer},
                 Radio{out.say(Message::computer), switch_to(Setting::computer, true), computer}});
  if (computer) add_level_row(out, cut_radio_row(out, rest), settings);
  Rect last = cut_radio_row(out, rest);
  if (computer) add_side_row(out, last.cut_left(last.w * 0.63F, out.metrics.size(8, 14)), settings);
  add_switch_row(out, last, Message::timers, Setting::timers, settings.timers);
  rest.cut_top(out.metrics.size(0, 6));
  out.shortcut("Enter", start);
}

}  // namespace connect4
