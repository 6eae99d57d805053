// Stands in for the browser's relay client and for the relays, between rigs.
#pragma once

#include <string>
#include <vector>

#include "web/rig.h"

namespace connect4 {

class Post {
 public:
  // Each returns once the keys have come. The invitation is the query that a friend opens.
  std::string invite(Rig& host);
  void join(Rig& guest);
  // Takes each one's messages and gives them to all, until there are no new ones.
  void carry(const std::vector<Rig*>& rigs);
  // Tells the rig what has become of its message, which goes nowhere.
  static void fail(Rig& rig, Delivery delivery);

 private:
  void give_keys(Rig& rig);

  std::vector<Letter> letters_;
  int key_count_ = 0;
};

// Two who have joined, and played these moves.
struct OnlinePair {
  explicit OnlinePair(std::string_view columns = "");
  void carry() { post.carry({&host, &guest}); }
  void play(std::string_view columns);

  Post post;
  Rig host;
  std::string invitation;
  Rig guest;
};

}  // namespace connect4
