// All that is kept of one invitation: its keys, and what each of the two friends has said of their games.
// web/online has the rules by which it grows.
#pragma once

#include <connect4/store/game.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// The one who invited, and the one who was given the other seat.
enum class Party : std::uint8_t { host, guest };

inline constexpr std::array<Party, 2> both_parties = {Party::host, Party::guest};

constexpr Party other(Party party) { return party == Party::host ? Party::guest : Party::host; }

// Keys and secrets are 64 hexadecimal digits, which the C++ only compares. The browser does the cryptography.
struct Invitation {
  std::string secret{};
  std::string host_key{};
  // In the first game.
  Side host_side = Side::first;
  std::string host_name{};

  bool operator==(const Invitation&) const = default;
};

struct KeyPair {
  std::string public_key{};
  std::string private_key{};

  bool operator==(const KeyPair&) const = default;
};

// All that one party says has happened in a room.
struct Claim {
  // The key that has the guest's seat. A host leaves it empty until somebody has joined.
  std::string guest{};
  // Everything that either has done, a letter or a digit each: see online/match.h.
  std::string log{};
  // The guest's, in the guest's claims.
  std::string name{};

  bool operator==(const Claim&) const = default;
};

// How much of their logs two claims share, or 0 if they are about different guests.
std::size_t shared_length(const Claim& one, const Claim& two);

struct Room {
  Invitation invitation{};
  // This browser's. A watcher has none, and there is a second only if two tabs both pressed Join.
  std::vector<KeyPair> keys{};
  // By party, the strongest first. There is more than one only where tabs or messages have crossed.
  std::array<std::vector<Claim>, 2> claims{};
  // The hash of the last message that a relay took.
  std::string sent{};
  Date changed = 0;

  const std::vector<Claim>& claims_of(Party party) const { return claims[static_cast<std::size_t>(party)]; }
  // Null if it is not one of this browser's.
  const KeyPair* key_pair(std::string_view public_key) const;
  bool host_has_named(std::string_view guest) const;
  // How much of this party's claim the other has also claimed.
  std::size_t confirmed_length(Party party, const Claim& claim) const;
  void add(Party party, Claim claim);

  bool operator==(const Room&) const = default;
};

// Breaks the tie between two logs that are confirmed equally far. One that goes on from the other stands. If
// they fork, the one that comes first in ASCII does, which puts a move before an offer.
bool takes_precedence(std::string_view log, std::string_view rival);

// With the keys and the claims of both. The order of the two makes no difference.
Room merged(const Room& one, const Room& two);

std::string room_id(const Invitation& invitation);
// Each game in a room is a document too, so that it is listed and counted like any other. `round` is from 0.
std::string round_id(std::string_view room, int round);
std::string_view room_of(const Game& game);

}  // namespace connect4
