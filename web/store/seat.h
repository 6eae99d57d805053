// Who plays each side of a game, and how a link or an embed asks for them.
#pragma once

#include <connect4/game/level.h>
#include <connect4/game/record.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

inline constexpr std::array<Side, 2> both_sides = {Side::first, Side::second};
inline constexpr std::array<std::string_view, 2> side_names = {"first", "second"};

struct Seat {
  // Empty for a person.
  std::optional<Strength> computer{};
  // Auto plays at the person's own rating, which each game keeps as its `auto_strength`. `computer` then only
  // says that it is the computer.
  bool is_auto = false;
  // A person at another device.
  bool is_friend = false;

  bool is_here() const { return !computer && !is_friend; }
  bool operator==(const Seat&) const = default;
};

inline constexpr Seat auto_seat{.computer = Strength::rated(min_rating), .is_auto = true};
inline constexpr Seat friend_seat{.is_friend = true};

// "human", "friend", "auto", a level's name or a rating.
std::string to_text(const Seat& seat);
std::optional<Seat> parse_seat(std::string_view text);

// A person on one side, and their opponent on the other.
class Seats {
 public:
  Seats() = default;
  // Two people at one device have no sides to choose.
  Seats(Seat opponent, Side side) : opponent_(opponent), side_(opponent.is_here() ? Side::first : side) {}

  Seat operator[](Side side) const { return side == side_ ? Seat{} : opponent_; }
  const Seat& opponent() const { return opponent_; }
  // The person's, and between two people the first.
  Side side() const { return side_; }
  bool two_people() const { return opponent_.is_here(); }
  bool is_online() const { return opponent_.is_friend; }

  bool operator==(const Seats&) const = default;

 private:
  Seat opponent_;
  Side side_ = Side::first;
};

// What a link or an element's attributes say of a game.
struct Setup {
  Record position{};
  std::optional<Seat> opponent{};
  std::optional<Side> side{};

  // With a default for whatever is left unsaid. Settings play no part, so a link is the same for everyone.
  Seats seats() const;
  // Whether these are the players, as far as it names any.
  bool allows(const Seats& seats) const;

  bool operator==(const Setup&) const = default;
};

}  // namespace connect4
