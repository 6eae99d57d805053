// No message or link can make a room's game illegal, and what is read is written back the same. Each line of
// the input is a message: from the host if its number is even, and else from the guest.
#include <connect4/game/text.h>
#include <connect4/online/exchange.h>
#include <connect4/online/message.h>
#include <connect4/store/fact_text.h>

#include "checks.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace connect4;
  const std::string_view text(data, size);
  if (const std::optional<Link> link = parse_link(text)) require(parse_link(to_text(*link)) == link);

  const std::array keys = {std::string(64, 'a'), std::string(64, 'b')};
  Room watched{.invitation = {keys[0], keys[0]}};
  Room hosted = watched;
  enter(hosted, {keys[0], "private"}, "");
  Inbox watchers;
  Inbox hosts;
  std::size_t number = 0;
  for (const std::string_view line : split(text, "\n")) {
    if (const std::optional<Claim> claim = parse_message(line)) require(claim->log.size() <= line.size());
    watchers.receive(watched, keys[number++ % keys.size()], line);
    hosts.receive(hosted, keys[1], line);
  }
  // The host has done nothing, whatever the guest says.
  require(Agreement(hosted).match.length_after_last(Party::host) == 0);
  for (const Room& room : {watched, hosted}) {
    require(parse_fact("room/a", to_text(room)) == Fact(room));
    for (const Party party : both_parties) {
      for (const Claim& claim : room.claims_of(party))
        require(Match(Side::first, claim.log).log() == claim.log);
    }
  }
  return 0;
}
