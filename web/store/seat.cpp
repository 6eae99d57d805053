#include <connect4/store/seat.h>

namespace connect4 {
namespace {

constexpr std::string_view human = "human";
constexpr std::string_view distant = "friend";
constexpr std::string_view automatic = "auto";

}  // namespace

std::string to_text(const Seat& seat) {
  if (seat.is_friend) return std::string(distant);
  if (seat.is_auto) return std::string(automatic);
  return seat.computer ? to_text(*seat.computer) : std::string(human);
}

std::optional<Seat> parse_seat(std::string_view text) {
  if (text == human) return Seat{};
  if (text == distant) return friend_seat;
  if (text == automatic) return auto_seat;
  const std::optional<Strength> strength = parse_strength(text);
  return strength ? std::optional(Seat{strength}) : std::nullopt;
}

Seats Setup::seats() const {
  if (opponent || side) return {opponent.value_or(auto_seat), side.value_or(Side::first)};
  // With no players named, a finished game is shown as one between two people, and any other position gives
  // the visitor the next move.
  return position.is_over() ? Seats() : Seats(auto_seat, position.position().mover());
}

bool Setup::allows(const Seats& seats) const {
  return Seats(opponent.value_or(seats.opponent()), side.value_or(seats.side())) == seats;
}

}  // namespace connect4
