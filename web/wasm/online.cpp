#include "online.h"

#include <connect4/game/text.h>

#include "lists.h"

namespace connect4 {
namespace {

using emscripten::function;
using emscripten::register_type;
using emscripten::value_object;
using Text = const std::string&;

void declare_online_types() {
  register_type<List<Channel>>("Channel[]");
  register_type<List<OnlineWork>>("OnlineWork[]");
  register_type<List<Letter>>("Letter[]");
  value_object<Channel>("Channel")
      .field("room", &Channel::room)
      .field("secret", &Channel::secret)
      .field("hostKey", &Channel::host_key)
      .field("privateKey", &Channel::private_key)
      .field("speakers", &Channel::speakers)
      .field("message", &Channel::message)
      .field("isUrgent", &Channel::is_urgent)
      .field("parcel", &Channel::parcel);
  value_object<Letter>("Letter")
      .field("room", &Letter::room)
      .field("author", &Letter::author)
      .field("message", &Letter::message);
  value_object<OnlineWork> work("OnlineWork");
  work.field("makeKeys", &OnlineWork::make_keys)
      .field("code", &OnlineWork::code)
      .field("hasChannels", &OnlineWork::has_channels);
  add_list<&OnlineWork::channels>(work, "channels");
}

}  // namespace

void declare_online() {
  declare_online_types();
  function("takeOnlineWork", +[] { return List<OnlineWork>(session().take_online_work()); });
  function(
      "takeKeys(secret, publicKey, privateKey)", +[](Text secret, Text public_key, Text private_key) {
        session().dispatch(Action(TakeKeys{secret, public_key, private_key}));
      });
  function("takeCode(modules)", +[](Text modules) { session().dispatch(Action(TakeCode{modules})); });
  function(
      "takeLetters(letters)", +[](List<Letter> letters) {
        for (const Letter& letter : letters.items()) session().dispatch(letter);
      });
  function(
      "takeReport(room, message, parcel, delivery, isCutOff)",
      +[](Text room, Text message, Text parcel, Text delivery, bool is_cut_off) {
        if (const std::optional<Delivery> known = parse_name<Delivery>(delivery_names, delivery))
          session().dispatch(ChannelReport{room, message, parcel, *known, is_cut_off});
      });
  function("linkDamaged", +[] { session().dispatch(Notice(Message::online_damaged_link)); });
}

}  // namespace connect4
