#include <connect4/game/text.h>
#include <connect4/view/dialog.h>
#include <connect4/view/setup_rows.h>
#include <connect4/view/words.h>

#include <array>
#include <vector>

namespace connect4 {
namespace {

void add_level_row(Composer& out, Rect rect, const Settings& settings) {
  std::vector<Radio> radios;
  for (std::size_t index = 0; index < level_names.size(); ++index) {
    const Seat seat{static_cast<Level>(index)};
    radios.push_back(
        {opponent_title(out, seat), Choose{Setting::level, to_text(seat)}, seat.computer == settings.level});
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
