// What the app and the browser's relay client tell each other about one room.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

struct Channel {
  std::string room{};
  std::string secret{};
  std::string host_key{};
  // Empty for a watcher.
  std::string private_key{};
  // The keys to listen to, with spaces between them, or none to listen to anybody.
  std::string speakers{};
  // What every relay should hold, if anything.
  std::string message{};
  // The message changed in this tab. If not, the tab where it did is most likely sending it already.
  bool is_urgent = false;
  // A signed and encrypted message that came in a link, for the client to open as if a relay had given it.
  std::string parcel{};

  bool operator==(const Channel&) const = default;
};

struct OnlineWork {
  bool make_keys = false;
  // The text of a QR code, if one is wanted.
  std::string code{};
  // One has changed, and these are all that are open now, which may be none.
  bool has_channels = false;
  std::vector<Channel> channels{};

  bool empty() const { return !make_keys && code.empty() && !has_channels; }
};

enum class Delivery : std::uint8_t {
  sending,
  sent,
  // The rest are why no relay has it. There are none to try, or the page's policy forbids them.
  no_relays,
  forbidden,
  limited,
  refused,
  silent,
  unreachable,
};

inline constexpr std::array<std::string_view, 8> delivery_names = {
    "sending", "sent", "no-relays", "forbidden", "limited", "refused", "silent", "unreachable"};

struct ChannelReport {
  std::string room{};
  // The channel's message that this is about, and the same signed and encrypted to go in a link.
  std::string message{};
  std::string parcel{};
  Delivery delivery = Delivery::sending;
  // Every relay has been tried, and none is listening for the friend.
  bool is_cut_off = false;
};

// A message whose signature is good.
struct Letter {
  std::string room{};
  std::string author{};
  std::string message{};
};

// An action: the browser has made the keys that a screen asked for. They are empty if it could not.
struct TakeKeys {
  std::string secret{};
  std::string public_key{};
  std::string private_key{};
};

}  // namespace connect4
