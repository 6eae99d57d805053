#include "web/post.h"

#include <algorithm>

namespace connect4 {

std::string Post::invite(Rig& host) {
  host.act(Choose{Setting::computer, "friend"});
  host.act(Invite{});
  give_keys(host);
  return host.address();
}

void Post::join(Rig& guest) {
  guest.act(Join{});
  give_keys(guest);
}

// A private key is the same as its public one.
void Post::give_keys(Rig& rig) {
  std::string key = std::to_string(++key_count_);
  key.resize(64, 'a');
  rig.act(TakeKeys{key, key, key});
}

void Post::carry(const std::vector<Rig*>& rigs) {
  for (std::size_t count = 0; count != letters_.size() + 1;) {
    count = letters_.size() + 1;
    for (Rig* rig : rigs) {
      for (const Letter& letter : letters_) rig->send(letter);
      for (const Channel& channel : std::vector(rig->log.online.channels)) {
        const auto is_same = [&](const Letter& each) {
          return each.author == channel.private_key && each.message == channel.message;
        };
        if (channel.message.empty()) continue;
        if (std::ranges::none_of(letters_, is_same))
          letters_.push_back({channel.room, channel.private_key, channel.message});
        rig->send(ChannelReport{channel.room, channel.message, "parcel", Delivery::sent});
      }
    }
  }
}

void Post::fail(Rig& rig, Delivery delivery) {
  const Channel channel = rig.log.online.channels.at(0);
  rig.send(
      ChannelReport{channel.room, channel.message, "parcel", delivery, delivery == Delivery::unreachable});
}

OnlinePair::OnlinePair(std::string_view columns) {
  host.act(Edit{"Wolfgang-Maximilian W"});
  invitation = post.invite(host);
  guest = Rig(invitation);
  guest.act(Edit{"Zoë 李"});
  post.join(guest);
  carry();
  play(columns);
}

void OnlinePair::play(std::string_view columns) {
  for (const char column : columns) {
    (host.state.screen().accepts_moves(host.state.app) ? host : guest).act(Drop{column - '1'});
    carry();
  }
  for (Rig* rig : {&host, &guest}) rig->wait(5000);
}

}  // namespace connect4
