// How two friends come to agree, though messages are lost, repeated and reordered, and a seat may be played
// from two tabs at once.
//
// A message is its sender's whole log. It is accepted only if it keeps the rules and the other party has
// claimed every entry of theirs in it, so nobody can move for anybody else. What is accepted is never taken
// out again, and the log in force is a function of the accepted claims alone: whoever has the same claims has
// the same game.
//
// Claims fork when both friends act at once, or one seat's tabs do. The branch that both parties have claimed
// furthest stands. Whoever accepts an entry claims it at once, without a message, so its author can no longer
// replace it. Only on seeing a fork do they send that claim, which is how the author learns of their choice.
#pragma once

#include <connect4/online/match.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// How things stand in a room.
struct Agreement {
  explicit Agreement(const Room& room);

  // Empty until somebody joins.
  std::string guest;
  std::string guest_name;
  // This browser's. A watcher has none.
  std::optional<Party> party;
  Match match;

  bool is_own_turn() const { return !match.round().result && match.round().mover() == party; }
  bool allows(char entry) const { return match.allows(entry) && match.author_of(entry) == party; }
};

// With the invitation's own key this takes the host's seat. With any other it asks for the guest's.
void enter(Room& room, const KeyPair& keys, std::string_view name);
// Adds an entry of this browser's party. Returns false if the rules forbid it.
bool act(Room& room, char entry);
// Claims the log in force, and does again what this party did on a branch that has lost, such as resigning
// just as the other moved.
void catch_up(Room& room);

// What the other party needs to hear, if anything.
std::optional<Claim> outgoing_claim(const Room& room, const Agreement& agreement);
// The keys that have a say, or none while anybody may join.
std::vector<std::string> speakers_of(const Room& room);

// Holds the messages that have overtaken the one that they depend on.
class Inbox {
 public:
  // The browser has checked that `author` signed it.
  void receive(Room& room, std::string_view author, std::string_view message);
  // For when the player has acted. A waiting message that guessed their move must not be confirmed by it.
  void clear() { waiting_.clear(); }

 private:
  struct Held {
    Party party = Party::host;
    Claim claim;
    // The other party must have claimed this much of it.
    std::size_t needed_length = 0;

    bool operator==(const Held&) const = default;
  };

  bool try_to_accept(Room& room, const Held& held) const;

  std::vector<Held> waiting_;
};

}  // namespace connect4
