// The name that the player gives their friends.
#pragma once

#include <connect4/app/app.h>
#include <connect4/online/message.h>
#include <connect4/store/fields.h>

#include <string_view>

namespace connect4 {

inline void choose_name(App& app, std::string_view typed) {
  const std::string name = clean_name(typed);
  app.notice.reset();
  if (name != typed) app.notice = Notice(Message::name_too_long, {{"count", name_limit}});
  app.next = Choose{Setting::name, to_hex(name)};
}

}  // namespace connect4
