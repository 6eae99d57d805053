// The rules between two friends, and what becomes of messages that break them.
#include <connect4/game/notation.h>
#include <connect4/game/random.h>
#include <connect4/store/fact_text.h>
#include <connect4/store/fields.h>
#include <gtest/gtest.h>

#include "web/friends.h"

namespace connect4 {
namespace {

struct Friends {
  explicit Friends(std::string_view log = "") {
    exchange();
    for (const char entry : log) {
      EXPECT_TRUE(act(host.room, entry) || act(guest.room, entry)) << entry;
      exchange();
    }
  }

  void exchange() {
    for (int turn = 0; turn < 2; ++turn) {
      host.hear(guest);
      guest.hear(host);
    }
  }

  Correspondent host{host_keys};
  Correspondent guest{guest_keys};
};

std::string guests_message(const std::string& log) { return to_message({guest_keys.public_key, log}); }

TEST(Match, FollowsGamesOffersAndRematches) {
  const Match match(Side::first, "44Tg3dDMm1212121mM4r");
  ASSERT_EQ(match.rounds().size(), 3U);
  EXPECT_EQ(to_text(match.rounds()[0].record), "3");
  EXPECT_EQ(match.rounds()[0].result, Result::draw);
  EXPECT_EQ(match.rounds()[1].host_side, Side::second);
  EXPECT_EQ(match.rounds()[1].result, Result::first);
  EXPECT_EQ(match.round().host_side, Side::first);
  EXPECT_EQ(match.round().result, Result::first);
}

TEST(Match, RefusesWhatWasNotOfferedOrIsPestering) {
  for (const std::string_view log : {"8", "0", "x", "T", "4t", "4TG", "4T4g", "4TnT", "DnD", "Dt", "M", "n",
                                     "DN", "Rr", "R4", "RD", "RMM", "1111111", "12121212"})
    EXPECT_EQ(Match(Side::first, log).log(), log.substr(0, log.size() - 1));
  EXPECT_EQ(Match(Side::first, "D4d").round().result, Result::draw);
  EXPECT_FALSE(Match(Side::first, "D44d").round().result);
}

TEST(Match, EndsItsOffersWhileAMessageStillFitsInALink) {
  Match match(Side::first);
  while (match.add('4') && match.add('T')) match.add('g');
  for (const char entry : std::string("11131416572345677654327654322345677654321")) match.add(entry);
  match.add('r');
  EXPECT_TRUE(match.round().result);
  EXPECT_FALSE(match.allows('m'));
  std::string name;
  while (name.size() < 4 * std::size_t{name_limit}) name += "😀";
  EXPECT_TRUE(parse_message(to_message({guest_keys.public_key, match.log(), name})));
}

TEST(Exchange, LetsEachMoveOnlyOnTheirTurnAndBeforeTheOtherIsThere) {
  Correspondent host(host_keys, Side::second);
  Correspondent guest(guest_keys, Side::second);
  EXPECT_FALSE(act(host.room, '4'));
  EXPECT_TRUE(act(guest.room, '4'));
  EXPECT_FALSE(act(guest.room, '4'));
  host.hear(guest);
  EXPECT_EQ(host.log(), "4");
  EXPECT_EQ(Agreement(host.room).guest_name, "Bob");

  Friends early;
  early.host = Correspondent(host_keys);
  EXPECT_TRUE(act(early.host.room, '3'));
  early.guest.hear(early.host);
  EXPECT_TRUE(act(early.guest.room, '5'));
  early.host.hear(early.guest);
  EXPECT_EQ(early.host.log(), "35");
}

TEST(Exchange, SendsNothingForAMoveThatItOnlyHears) {
  Friends friends("44");
  const std::string before = friends.guest.message();
  act(friends.host.room, '3');
  friends.guest.hear(friends.host);
  EXPECT_EQ(friends.guest.message(), before);
}

TEST(Exchange, GivesTheSeatToTheFirstAndLetsTheSecondWatch) {
  Correspondent late(guest_keys);
  Correspondent first(other_keys);
  Correspondent host(host_keys);
  host.hear(first);
  host.hear(late);
  act(host.room, '4');
  first.hear(host);
  act(first.room, '5');
  late.hear(first);
  late.hear(host);
  EXPECT_EQ(Agreement(first.room).party, Party::guest);
  EXPECT_FALSE(Agreement(late.room).party);
  EXPECT_EQ(late.log(), "45");
  EXPECT_EQ(late.message(), "");
}

TEST(Exchange, IsUnmovedByForgedIllegalOutOfTurnAndRewrittenMessages) {
  Friends friends("445");
  std::vector<std::string> messages = {"",
                                       "junk",
                                       "2 log=4453",
                                       "1 log=4453",
                                       std::string(100'000, '1'),
                                       to_message({other_keys.public_key, "4453"})};
  for (const char* log : {"4458", "44533", "4453R", "445Dd", "445Tg", "43", "4", "3453", "44r", "4463"})
    messages.push_back(guests_message(log));
  for (const std::string& message : messages) {
    friends.host.inbox.receive(friends.host.room, guest_keys.public_key, message);
    EXPECT_EQ(friends.host.log(), "445") << message;
  }
  for (const KeyPair& signer : {guest_keys, other_keys}) {
    friends.host.inbox.receive(friends.host.room, other_keys.public_key,
                               to_message({signer.public_key, "4453"}));
    EXPECT_EQ(friends.host.log(), "445");
  }
  act(friends.guest.room, '3');
  friends.exchange();
  EXPECT_EQ(friends.host.log(), "4453");
  // Not even the last move, which the host has not answered, can be replaced.
  friends.host.inbox.receive(friends.host.room, guest_keys.public_key, guests_message("4451"));
  EXPECT_EQ(friends.host.log(), "4453");
}

TEST(Exchange, KeepsAGuestInTheirSeatOnceBothHaveMoved) {
  Friends friends("445");
  friends.guest.inbox.receive(friends.guest.room, host_keys.public_key,
                              to_message({other_keys.public_key, "1122334"}));
  friends.guest.inbox.receive(friends.guest.room, other_keys.public_key,
                              to_message({other_keys.public_key, "112233"}));
  EXPECT_EQ(Agreement(friends.guest.room).party, Party::guest);
  EXPECT_EQ(friends.guest.log(), "445");
}

TEST(Exchange, StaysSmallAndPlayableUnderAFlood) {
  Friends friends("4455331");
  Random random(1);
  for (int count = 0; count < 3000; ++count) {
    std::string log = std::string("4455331").substr(0, random.below(6));
    for (int more = random.below(12); more > 0; --more) log += "1234567dtr"[random.below(10)];
    if (!log.starts_with("4455331"))
      friends.host.inbox.receive(friends.host.room, guest_keys.public_key, guests_message(log));
  }
  EXPECT_LT(to_text(friends.host.room).size(), 3000U);
  act(friends.guest.room, '7');
  friends.exchange();
  EXPECT_EQ(friends.host.log(), "44553317");
}

TEST(Exchange, KeepsBothOfTwoThingsDoneAtOnce) {
  for (const auto& [before, hosts, guests, after] :
       std::vector<std::array<std::string, 4>>{{"4", "R", "5", "45R"},
                                               {"4", "T", "5", "45T"},
                                               {"44", "D", "d", "44Dd"},
                                               {"R", "M", "m", "RMm"},
                                               {"44", "D", "t", "44D"},
                                               {"44T", "3", "g", "44T3"}}) {
    Friends friends(before);
    EXPECT_TRUE(act(friends.host.room, hosts[0]));
    EXPECT_TRUE(act(friends.guest.room, guests[0]));
    friends.exchange();
    EXPECT_EQ(friends.host.log(), after);
    EXPECT_EQ(friends.guest.log(), after);
  }
}

TEST(Exchange, FollowsTheFriendWhenTwoTabsMoveAtOnce) {
  Friends friends("44");
  Correspondent second_tab = friends.host;
  act(friends.host.room, '1');
  act(second_tab.room, '7');
  friends.guest.hear(second_tab);
  friends.host.room = merged(friends.host.room, second_tab.room);
  friends.exchange();
  EXPECT_EQ(friends.host.log(), "447");
  EXPECT_EQ(friends.guest.log(), "447");
}

TEST(Exchange, LetsNoOtherGuestConfirmTheHostsFirstMove) {
  Correspondent host(host_keys);
  act(host.room, '2');
  host.room.add(Party::guest, {guest_keys.public_key, "23"});
  host.room.add(Party::host, {other_keys.public_key, "2R"});
  EXPECT_EQ(host.log(), "2R");
}

TEST(Exchange, IsStoredWhole) {
  Friends friends("44Tg3");
  friends.guest.room.sent = "abc";
  friends.guest.room.changed = 7;
  for (const Room& room : {friends.host.room, friends.guest.room, empty_room(Side::second)})
    EXPECT_EQ(parse_fact("room/a", to_text(room)), Fact(room));
}

TEST(Link, SurvivesWhatChatProgramsPutAfterItAndNamesACut) {
  const Link link{empty_room(Side::second).invitation, true, "17.a-_Z.ff"};
  const std::string text = to_text(link);
  for (const char* tail : {"", ".", "). See you!", "\r\n", "_", "&utm_source=x", "%20"})
    EXPECT_EQ(parse_link(text + tail), link) << tail;
  const std::string bare = to_text(Link{link.invitation});
  for (std::size_t length = 0; length < bare.size(); ++length)
    EXPECT_FALSE(parse_link(bare.substr(0, length)));
}

TEST(Link, KeepsANameAsShortText) {
  EXPECT_EQ(clean_name("<b>Zoë & 李</b>"), "<b>Zoë & 李</b>");
  EXPECT_EQ(clean_name("A\n\t" + from_hex("e280ae") + "nn"), "Ann");
  // A character that is broken off hides no control behind it.
  EXPECT_EQ(clean_name(from_hex("e2") + "\n\nAnn").find('\n'), std::string::npos);
  EXPECT_EQ(clean_name("ëëëëëëëëëëëëëëëëëëëëëë"), "ëëëëëëëëëëëëëëëëëëëë");
}

}  // namespace
}  // namespace connect4
