// Something to tell the player, kept without its wording until it is shown.
#pragma once

#include <connect4/game/refusal.h>
#include <connect4/words/catalogue.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

struct Notice {
  Notice(Message notice_message, std::initializer_list<Slot> slots = {});
  // The refusal's words stand for "{cause}".
  Notice(Message notice_message, const Refusal& cause) : message(notice_message), refusal(cause) {}

  Message message;
  std::vector<Argument> arguments{};
  std::optional<Refusal> refusal{};
};

std::string to_words(const Notice& notice, const Catalogue& catalogue);

}  // namespace connect4
