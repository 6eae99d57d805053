// Seeded games between friends whose messages are lost, repeated, delayed and reordered, with restarts, two
// tabs for each seat and two who press Join. CONNECT4_ONLINE_GAMES=100000 makes it the long one.
#include <connect4/game/random.h>
#include <connect4/game/text.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <set>
#include <utility>

#include "web/friends.h"

namespace connect4 {
namespace {

class Simulation {
 public:
  explicit Simulation(std::uint64_t seed)
      : random_(seed), host_side_(random_.chance(50) ? Side::first : Side::second) {
    open_browser(Correspondent(host_keys, host_side_));
    open_browser(Correspondent(guest_keys, host_side_));
    if (random_.chance(20)) open_browser(Correspondent(other_keys, host_side_));
  }

  // Returns whether there was a fork.
  bool run() {
    for (int turn = 0; turn < 200 && !Agreement(tabs_[0].own.room).match.round().result; ++turn) {
      for (int count = random_.below(120); count > 0; --count) step();
      if (random_.chance(15)) heal();
    }
    heal();
    check();
    return forked_;
  }

 private:
  struct Parcel {
    std::string author;
    std::string message;
  };
  struct Tab {
    Correspondent own;
    std::size_t store = 0;
    std::string published{};
    std::vector<Parcel> since_write{};
  };
  struct Delivery {
    std::size_t tab = 0;
    std::size_t parcel = 0;
  };

  std::size_t pick(const auto& list) { return random_.below(static_cast<int>(list.size())); }

  // A second tab shares the first one's store, and a second device has a copy of it from a backup.
  void open_browser(const Correspondent& first) {
    stores_.push_back(first.room);
    tabs_.push_back({first, stores_.size() - 1});
    if (!random_.chance(50)) return;
    if (random_.chance(25)) stores_.push_back(first.room);
    tabs_.push_back({first, stores_.size() - 1});
  }

  void step() {
    const std::size_t index = pick(tabs_);
    Tab& tab = tabs_[index];
    const int roll = random_.below(100);
    if (roll < 25) {
      do_something(tab);
    } else if (roll < 45) {
      publish(tab);
    } else if (roll < 88) {
      deliver();
    } else if (roll < 93) {
      write_store(tab);
    } else if (roll < 99) {
      read_store(tab);
    } else {
      // What was not yet written is lost, but for the relay's copy of the messages that had gone out.
      for (Parcel& parcel : std::exchange(tab.since_write, {})) unwritten_.push_back(std::move(parcel));
      tab.own.room = stores_[tab.store];
      tab.own.inbox.clear();
      tab.published.clear();
      subscribe(index);
    }
  }

  void do_something(Tab& tab) {
    const Agreement agreement(tab.own.room);
    if (!agreement.party) return;
    constexpr std::array deeds = {Deed::draw,  Deed::takeback, Deed::takeback, Deed::grant,
                                  Deed::grant, Deed::decline,  Deed::decline,  Deed::rematch};
    const Deed deed = random_.chance(2) ? Deed::resign : deeds[pick(deeds)];
    const char entry = random_.chance(80) || agreement.guest.empty() ? entry_for(random_.below(column_count))
                                                                     : entry_for(*agreement.party, deed);
    if (!act(tab.own.room, entry)) return;
    tab.own.inbox.clear();
    done_.emplace(tab.own.key(), entry);
    if (random_.chance(70)) publish(tab);
  }

  void publish(Tab& tab) {
    std::string message = tab.own.message();
    if (message.empty() || message == tab.published) return;
    tab.published = message;
    relay_.push_back({tab.own.key(), std::move(message)});
    for (std::size_t to = 0; to < tabs_.size(); ++to) network_.push_back({to, relay_.size() - 1});
    tab.since_write.push_back(relay_.back());
  }

  void subscribe(std::size_t tab) {
    // A relay gives the newest few of a long history.
    for (std::size_t parcel = relay_.size() - std::min<std::size_t>(relay_.size(), 6); parcel < relay_.size();
         ++parcel)
      network_.push_back({tab, parcel});
  }

  void deliver() {
    if (network_.empty()) return;
    std::swap(network_[pick(network_)], network_.back());
    const auto [tab, parcel] = network_.back();
    const bool is_lost = random_.chance(15);
    if (!random_.chance(10)) network_.pop_back();
    if (!is_lost) receive(tabs_[tab].own, relay_[parcel]);
  }

  void receive(Correspondent& to, const Parcel& parcel) {
    to.inbox.receive(to.room, parcel.author, parcel.message);
    forked_ = forked_ || to.room.claims_of(Party::host).size() > 1;
  }

  void write_store(Tab& tab) {
    stores_[tab.store] = merged(stores_[tab.store], tab.own.room);
    tab.since_write.clear();
  }

  void read_store(Tab& tab) {
    tab.own.room = merged(tab.own.room, stores_[tab.store]);
    catch_up(tab.own.room);
  }

  // The network is back. Of all that was lost, only each tab's latest message gets through, and
  // those that a restart made their sender forget.
  void heal() {
    network_.clear();
    for (int turn = 0;; ++turn) {
      ASSERT_LT(turn, 20) << "They never fall silent";
      bool changed = false;
      for (Tab& tab : tabs_) {
        const Room before = tab.own.room;
        read_store(tab);
        for (const Tab& from : tabs_) receive(tab.own, {from.own.key(), from.own.message()});
        for (const Parcel& parcel : unwritten_) receive(tab.own, parcel);
        write_store(tab);
        changed = changed || tab.own.room != before;
      }
      if (!changed) return;
    }
  }

  void check() {
    const Agreement hosts(tabs_[0].own.room);
    ASSERT_FALSE(hosts.guest.empty());
    Correspondent watcher(host_side_);
    watcher.room.keys = {keys_of('d')};
    for (const Tab& tab : tabs_) {
      if (tab.own.key() != host_keys.public_key && tab.own.key() != hosts.guest) continue;
      const Agreement theirs(tab.own.room);
      EXPECT_EQ(theirs.guest, hosts.guest);
      EXPECT_EQ(theirs.match.log(), hosts.match.log());
      watcher.hear(tab.own);
    }
    EXPECT_EQ(watcher.log(), hosts.match.log());
    Match replay(host_side_);
    for (const char entry : hosts.match.log()) {
      const std::string& key = replay.author_of(entry) == Party::host ? host_keys.public_key : hosts.guest;
      EXPECT_TRUE(done_.contains({key, entry}));
      EXPECT_TRUE(replay.add(entry));
    }
  }

  Random random_;
  Side host_side_;
  std::vector<Room> stores_;
  std::vector<Tab> tabs_;
  std::vector<Parcel> relay_;
  std::vector<Parcel> unwritten_;
  std::vector<Delivery> network_;
  std::set<std::pair<std::string, char>> done_;
  bool forked_ = false;
};

TEST(Simulation, EndsWithBothSidesAgreeingOnOneLegalGame) {
  const char* wanted = std::getenv("CONNECT4_ONLINE_GAMES");
  const int games = wanted != nullptr ? std::stoi(wanted) : 200;
  int forked = 0;
  for (int seed = 0; seed < games; ++seed) {
    forked += Simulation(seed).run() ? 1 : 0;
    ASSERT_FALSE(HasFailure()) << "seed " << seed;
  }
  EXPECT_GT(forked, games / 4);
}

}  // namespace
}  // namespace connect4
