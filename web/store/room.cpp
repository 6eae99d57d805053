#include <connect4/store/fields.h>
#include <connect4/store/room.h>

#include <algorithm>
#include <compare>
#include <tuple>
#include <utility>

namespace connect4 {
namespace {

// Enough for the tabs of a seat to cross, and few enough that a flood of claims costs nothing.
constexpr std::size_t claim_limit = 8;

// Whether `claim` says all that `earlier` does, which can then be dropped. The host's move from before
// anybody joined is not covered by a claim that names a guest, since a different guest may yet build on that
// move.
bool covers(const Claim& claim, const Claim& earlier) {
  return (earlier == Claim{} || earlier.guest == claim.guest) && claim.log.starts_with(earlier.log) &&
         (claim.log != earlier.log || claim.name >= earlier.name);
}

void take_claim(std::vector<Claim>& claims, Claim claim) {
  if (std::ranges::any_of(claims, [&](const Claim& held) { return covers(held, claim); })) return;
  std::erase_if(claims, [&](const Claim& held) { return covers(claim, held); });
  claims.push_back(std::move(claim));
}

// The members are in the order in which they count.
struct ClaimStrength {
  bool has_seat = false;
  std::size_t confirmed_length = 0;

  auto operator<=>(const ClaimStrength&) const = default;
};

// Sorts each party's claims, the strongest first, and drops the weakest of those past the limit.
void keep_strongest(Room& room) {
  for (const Party party : both_parties) {
    const auto strength = [&](const Claim& claim) {
      return ClaimStrength{
          .has_seat = room.host_has_named(claim.guest) || room.key_pair(claim.guest) != nullptr,
          .confirmed_length = room.confirmed_length(party, claim)};
    };
    const auto is_stronger = [&](const Claim& one, const Claim& two) {
      if (strength(one) != strength(two)) return strength(one) > strength(two);
      return one.log != two.log ? takes_precedence(one.log, two.log) : one.guest < two.guest;
    };
    std::vector<Claim>& claims = room.claims[static_cast<std::size_t>(party)];
    for (auto next = claims.begin(); next != claims.end(); ++next)
      std::iter_swap(next, std::min_element(next, claims.end(), is_stronger));
  }
  for (std::vector<Claim>& claims : room.claims) {
    while (claims.size() > claim_limit) {
      // The longest is spared: it may become the strongest when the other party's confirmation of it comes.
      const auto longest =
          std::ranges::max_element(claims, {}, [](const Claim& claim) { return claim.log.size(); });
      claims.erase(claims.end() - (longest == claims.end() - 1 ? 2 : 1));
    }
  }
}

}  // namespace

std::size_t shared_length(const Claim& one, const Claim& two) {
  if (!one.guest.empty() && !two.guest.empty() && one.guest != two.guest) return 0;
  return std::ranges::mismatch(one.log, two.log).in1 - one.log.begin();
}

const KeyPair* Room::key_pair(std::string_view public_key) const {
  const auto found = std::ranges::find(keys, public_key, &KeyPair::public_key);
  return found != keys.end() ? &*found : nullptr;
}

bool Room::host_has_named(std::string_view guest) const {
  const std::vector<Claim>& hosts = claims_of(Party::host);
  return std::ranges::find(hosts, guest, &Claim::guest) != hosts.end();
}

std::size_t Room::confirmed_length(Party party, const Claim& claim) const {
  std::size_t length = 0;
  for (const Claim& theirs : claims_of(other(party))) length = std::max(length, shared_length(claim, theirs));
  return length;
}

void Room::add(Party party, Claim claim) {
  take_claim(claims[static_cast<std::size_t>(party)], std::move(claim));
  keep_strongest(*this);
}

bool takes_precedence(std::string_view log, std::string_view rival) {
  return log.starts_with(rival) ? log != rival : !rival.starts_with(log) && log < rival;
}

Room merged(const Room& one, const Room& two) {
  const bool one_leads = std::tie(one.changed, one.sent) > std::tie(two.changed, two.sent);
  Room room = one_leads ? one : two;
  const Room& rest = one_leads ? two : one;
  for (const KeyPair& pair : rest.keys) {
    if (room.key_pair(pair.public_key) == nullptr)
      room.keys.insert(std::ranges::lower_bound(room.keys, pair.public_key, {}, &KeyPair::public_key), pair);
  }
  for (std::size_t party = 0; party < room.claims.size(); ++party) {
    for (const Claim& claim : rest.claims[party]) take_claim(room.claims[party], claim);
  }
  keep_strongest(room);
  return room;
}

std::string room_id(const Invitation& invitation) { return hash_text(invitation.secret); }

std::string round_id(std::string_view room, int round) {
  return std::string(room).append("-").append(std::to_string(round + 1));
}

std::string_view room_of(const Game& game) { return std::string_view(game.id).substr(0, game.id.find('-')); }

}  // namespace connect4
