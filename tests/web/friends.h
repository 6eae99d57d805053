// Keys and rooms for tests, in which a key is only a name.
#pragma once

#include <connect4/online/exchange.h>
#include <connect4/online/message.h>

#include <string>

namespace connect4 {

inline KeyPair keys_of(char digit) { return {std::string(64, digit), "private"}; }

inline const KeyPair host_keys = keys_of('a');
inline const KeyPair guest_keys = keys_of('b');
inline const KeyPair other_keys = keys_of('c');

inline Room empty_room(Side host_side = Side::first) {
  return {.invitation = {std::string(64, '5'), host_keys.public_key, host_side, "Ann"}};
}

// One tab's part in an exchange.
struct Correspondent {
  explicit Correspondent(Side host_side = Side::first) : room(empty_room(host_side)) {}
  explicit Correspondent(const KeyPair& keys, Side host_side = Side::first) : Correspondent(host_side) {
    enter(room, keys, "Bob");
  }

  std::string key() const { return room.keys.at(0).public_key; }
  std::string log() const { return Agreement(room).match.log(); }
  // Empty if there is nothing to say.
  std::string message() const {
    const std::optional<Claim> claim = outgoing_claim(room, Agreement(room));
    return claim ? to_message(*claim) : "";
  }
  void hear(const Correspondent& from) { inbox.receive(room, from.key(), from.message()); }

  Room room;
  Inbox inbox;
};

}  // namespace connect4
