// The rules of play between two friends: their games, offers and rematches, as one log that only grows.
//
// A digit is a move, by whoever's turn it is. A letter is a deed, in upper case if it is the host's. So in
// "44Tg3dD" the host, having started, asks to take their move back, plays 3 instead, and agrees to a draw.
#pragma once

#include <connect4/store/room.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// A draw or a rematch is agreed when the other party offers it too.
enum class Deed : std::uint8_t {
  resign = 'r',
  draw = 'd',
  takeback = 't',
  grant = 'g',
  decline = 'n',
  rematch = 'm',
};

char entry_for(int column);
char entry_for(Party party, Deed deed);

// Offers stop here, after some fifty games, so that a message always fits in a link. The game in hand can
// still be finished.
inline constexpr std::size_t offer_limit = 1'500;

struct Round {
  Side host_side = Side::first;
  Record record{};
  std::optional<Result> result{};

  Side side_of(Party party) const { return party == Party::host ? host_side : other(host_side); }
  Party mover() const { return record.position().mover() == host_side ? Party::host : Party::guest; }
};

struct Offer {
  Party party = Party::host;
  Deed deed = Deed::draw;
};

class Match {
 public:
  explicit Match(Side host_side) : rounds_{{host_side}} {}
  // It stops at an entry that breaks the rules.
  Match(Side host_side, std::string_view log);

  const std::string& log() const { return log_; }
  const std::vector<Round>& rounds() const { return rounds_; }
  const Round& round() const { return rounds_.back(); }
  int last_round_index() const { return static_cast<int>(rounds_.size()) - 1; }
  // There is one at a time.
  const std::optional<Offer>& offer() const { return offer_; }
  // The one that the last entry turned down.
  const std::optional<Offer>& declined() const { return declined_; }
  // The length of the log up to this party's last entry.
  std::size_t length_after_last(Party party) const { return ends_[static_cast<std::size_t>(party)]; }

  Party author_of(char entry) const;
  bool allows(char entry) const;
  // Refuses an entry that breaks the rules, and returns whether it was taken.
  bool add(char entry);

 private:
  bool may_offer(Party party, Deed deed) const;
  bool is_offered_to(Party party, Deed deed) const;
  // Where the board goes back to if this party takes back their last move. Negative if they have made none.
  int takeback_count(Party party) const;
  void play(Party party, int column);
  void perform(Party party, Deed deed);

  std::string log_;
  std::vector<Round> rounds_;
  std::optional<Offer> offer_;
  std::optional<Offer> declined_;
  // The offers since the board last changed. None can be made twice, so nobody can pester.
  std::string offered_;
  std::array<std::size_t, 2> ends_{};
};

}  // namespace connect4
