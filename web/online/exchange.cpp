#include <connect4/game/text.h>
#include <connect4/online/exchange.h>
#include <connect4/online/message.h>

#include <algorithm>
#include <utility>

namespace connect4 {
namespace {

// How many messages an inbox holds for each party.
constexpr std::ptrdiff_t waiting_limit = 8;

bool is_host(const Room& room) { return room.key_pair(room.invitation.host_key) != nullptr; }

// The host's tabs may each have given the seat away. Then it goes to the guest who has played furthest.
const Claim* seat_grant(const Room& room) {
  const Claim* grant = nullptr;
  for (const Claim& claim : room.claims_of(Party::host)) {
    if (claim.guest.empty()) continue;
    if (grant == nullptr || claim.log.size() > grant->log.size() ||
        (claim.log.size() == grant->log.size() && claim.guest < grant->guest))
      grant = &claim;
  }
  return grant;
}

std::string seated_guest(const Room& room) {
  const std::vector<Claim>& claims = room.claims_of(Party::guest);
  // Once both have moved, the host cannot put somebody else in this browser's seat.
  for (const Claim& claim : claims) {
    if (room.key_pair(claim.guest) != nullptr && room.confirmed_length(Party::guest, claim) >= 2)
      return claim.guest;
  }
  if (const Claim* grant = seat_grant(room)) return grant->guest;
  return claims.empty() ? "" : claims.front().guest;
}

// The log that both parties have claimed furthest. Claims about any guest but this one count for nothing.
std::string_view log_in_force(const Room& room, std::string_view guest) {
  const auto counts = [&](const Claim& claim) { return claim.guest.empty() || claim.guest == guest; };
  std::string_view log;
  std::size_t confirmed = 0;
  for (const Party party : both_parties) {
    for (const Claim& claim : room.claims_of(party)) {
      if (!counts(claim)) continue;
      std::size_t length = 0;
      for (const Claim& theirs : room.claims_of(other(party)))
        length = std::max(length, counts(theirs) ? shared_length(claim, theirs) : 0);
      if (length < confirmed || (length == confirmed && !takes_precedence(claim.log, log))) continue;
      log = claim.log;
      confirmed = length;
    }
  }
  return log;
}

Claim own_claim(const Agreement& agreement, std::string log) {
  return {agreement.guest, std::move(log), agreement.party == Party::guest ? agreement.guest_name : ""};
}

// Adds to the match what this party did after the fork, on a branch that has lost. Only what still means the
// same is done again: nothing from another round, no move unless the board is the one that it was made on,
// and no answer to an offer, since that offer may be gone.
void redo_lost_entries(Match& match, Party party, const Claim& lost, std::size_t fork) {
  Match then(match.rounds().front().host_side, lost.log.substr(0, fork));
  for (const char entry : lost.log.substr(fork)) {
    const bool is_answer = entry == entry_for(party, Deed::grant) || entry == entry_for(party, Deed::decline);
    const bool still_fits = then.rounds().size() == match.rounds().size() &&
                            (is_digit(entry) ? then.round().record == match.round().record : !is_answer);
    if (then.author_of(entry) == party && still_fits) match.add(entry);
    then.add(entry);
  }
}

}  // namespace

Agreement::Agreement(const Room& room)
    : guest(seated_guest(room)), match(room.invitation.host_side, log_in_force(room, guest)) {
  const std::vector<Claim>& claims = room.claims_of(Party::guest);
  if (const auto own = std::ranges::find(claims, guest, &Claim::guest); own != claims.end())
    guest_name = own->name;
  if (room.key_pair(guest) != nullptr) party = Party::guest;
  if (is_host(room)) party = Party::host;
}

void enter(Room& room, const KeyPair& keys, std::string_view name) {
  room = merged(room, {.invitation = room.invitation, .keys = {keys}});
  if (!is_host(room)) room.add(Party::guest, {.guest = keys.public_key, .name = std::string(name)});
}

bool act(Room& room, char entry) {
  const Agreement agreement(room);
  if (!agreement.party || !agreement.allows(entry)) return false;
  room.add(*agreement.party, own_claim(agreement, agreement.match.log() + entry));
  return true;
}

void catch_up(Room& room) {
  Agreement agreement(room);
  if (!agreement.party) return;
  const Party party = *agreement.party;
  const Claim in_force = own_claim(agreement, agreement.match.log());
  for (const Claim& claim : room.claims_of(party)) {
    const std::size_t fork = shared_length(claim, in_force);
    // If the log in force has an entry of this party's after the fork, the lost ones have been done again
    // already, or the player has since done something else.
    if (claim.guest == in_force.guest && fork < claim.log.size() &&
        agreement.match.length_after_last(party) <= fork)
      redo_lost_entries(agreement.match, party, claim, fork);
  }
  room.add(party, own_claim(agreement, agreement.match.log()));
}

std::optional<Claim> outgoing_claim(const Room& room, const Agreement& agreement) {
  if (!agreement.party) return std::nullopt;
  Claim claim = own_claim(agreement, agreement.match.log());
  // The message ends with this party's last entry, so that hearing a move causes no message. But if a known
  // claim forks from the log in force, it goes on far enough to outrank that claim.
  std::size_t length = agreement.match.length_after_last(*agreement.party);
  for (const std::vector<Claim>& claims : room.claims) {
    for (const Claim& known : claims) {
      const bool has_seat =
          known.guest.empty() || known.guest == claim.guest || room.host_has_named(known.guest);
      if (has_seat && shared_length(known, claim) < known.log.size())
        length = std::max(length, known.log.size() + 1);
    }
  }
  claim.log.resize(std::min(length, claim.log.size()));
  return claim == Claim{} ? std::nullopt : std::optional(claim);
}

std::vector<std::string> speakers_of(const Room& room) {
  std::vector<std::string> keys;
  for (const Claim& claim : room.claims_of(Party::host)) {
    if (!claim.guest.empty() && std::ranges::find(keys, claim.guest) == keys.end())
      keys.insert(std::ranges::lower_bound(keys, claim.guest), claim.guest);
  }
  if (!keys.empty()) keys.push_back(room.invitation.host_key);
  return keys;
}

void Inbox::receive(Room& room, std::string_view author, std::string_view message) {
  std::optional<Claim> claim = parse_message(message);
  const Party party = author == room.invitation.host_key ? Party::host : Party::guest;
  if (!claim || claim->guest == room.invitation.host_key || (party == Party::guest && claim->guest != author))
    return;
  const Match match(room.invitation.host_side, claim->log);
  const std::size_t needed_length = match.length_after_last(other(party));
  if (match.log() != claim->log || (claim->guest.empty() && needed_length > 0)) return;
  if (party == Party::host) claim->name.clear();
  // A watcher who comes by a link has only the one message that it carries, and so no confirmation of it.
  // They have no game to lose, so their first message is believed.
  const bool is_believed = room.keys.empty() && room.claims == Room().claims;
  Held held{party, std::move(*claim), is_believed ? 0 : needed_length};
  if (std::ranges::find(waiting_, held) != waiting_.end()) return;

  // The longest come first, since each says all that the shorter ones do.
  const auto is_shorter = [&](const Held& each) { return each.claim.log.size() < held.claim.log.size(); };
  waiting_.insert(std::ranges::find_if(waiting_, is_shorter), std::move(held));
  for (auto next = waiting_.begin(); next != waiting_.end();) {
    if (try_to_accept(room, *next)) {
      waiting_.erase(next);
      next = waiting_.begin();
      // Catching up after each message lets the host name the first of two guests who ask for the seat.
      catch_up(room);
    } else {
      ++next;
    }
  }
  std::ptrdiff_t count = 0;
  std::erase_if(waiting_, [&](const Held& each) { return each.party == party && ++count > waiting_limit; });
}

bool Inbox::try_to_accept(Room& room, const Held& held) const {
  const auto& [party, claim, needed_length] = held;
  const bool is_stranger = party == Party::guest && seat_grant(room) != nullptr &&
                           !room.host_has_named(claim.guest) && room.key_pair(claim.guest) == nullptr;
  if (is_stranger) return false;
  if (room.confirmed_length(party, claim) < needed_length) {
    // Somebody who has been away gets a message from each party, each with entries of the other's that are
    // not yet confirmed. As far as the two agree, they confirm each other.
    const auto witness = std::ranges::find_if(waiting_, [&](const Held& each) {
      return each.party != held.party && shared_length(each.claim, held.claim) >= held.needed_length;
    });
    if (witness == waiting_.end()) return false;
    Claim shared = witness->claim;
    shared.log.resize(shared_length(shared, claim));
    room.add(other(party), std::move(shared));
  }
  room.add(party, claim);
  return true;
}

}  // namespace connect4
