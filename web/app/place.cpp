#include <connect4/app/place.h>
#include <connect4/game/text.h>
#include <connect4/store/fields.h>

namespace connect4 {

Setup setup_of(const Record& position, const Seats& seats) {
  return {position, seats.opponent(), seats.two_people() ? std::nullopt : std::optional(seats.side())};
}

Setup setup_of(const Record& position, const Game& game) {
  Setup setup = setup_of(position, game.seats);
  if (game.strength()) setup.opponent = Seat{game.strength()};
  return setup;
}

std::string to_query(const Place& place) {
  if (!place.invitation.empty()) return FieldWriter("").text(invitation_name, place.invitation).str();
  const Setup& setup = place.setup;
  // Without "pos=", a game that has no moves yet would read as the front door.
  FieldWriter out(place.mode == play_mode && setup.position.empty() ? "pos=" : "", '&');
  out.moves("pos", setup.position);
  if (place.mode != play_mode) out.text("mode", place.mode);
  out.text("lesson", place.lesson).text("topic", place.topic);
  if (setup.opponent) out.text("opponent", to_text(*setup.opponent));
  if (setup.side) out.text("side", name_of(side_names, *setup.side));
  if (place.move) out.text("move", std::to_string(*place.move));
  out.number("given", place.given_count).flag("threats", place.threats).number("listed", place.listed);
  if (!place.scores) out.text("scores", switch_names[0]);
  out.text("discs", place.discs).text("lines", place.lines).text("comments", place.comments);
  return out.str();
}

}  // namespace connect4
