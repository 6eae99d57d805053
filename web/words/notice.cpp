#include <connect4/game/text.h>
#include <connect4/words/notice.h>

#include <array>

namespace connect4 {
namespace {

// A cause that has no message named after it fails to compile.
consteval std::array<Message, player_cause_count> find_cause_messages() {
  constexpr std::string_view prefix = "refusal.";
  std::array<Message, player_cause_count> messages{};
  // Compilers allow a constant only so many steps, too few to search the whole list for each.
  std::size_t first = 0;
  while (!message_keys[first].starts_with(prefix)) ++first;
  for (std::size_t cause = 0; cause < messages.size(); ++cause) {
    std::size_t index = first;
    while (!message_keys.at(index).starts_with(prefix) ||
           message_keys[index].substr(prefix.size()) != cause_names[cause])
      ++index;
    messages[cause] = static_cast<Message>(index);
  }
  return messages;
}

constexpr std::array cause_messages = find_cause_messages();

std::vector<Slot> slots_of(const std::vector<Argument>& arguments) {
  std::vector<Slot> slots;
  for (const auto& [name, value] : arguments) {
    slots.emplace_back(name, value);
    slots.back().number = parse_integer<int>(value).value_or(0);
  }
  return slots;
}

std::string to_words(const Refusal& refusal, const Catalogue& catalogue) {
  const auto index = static_cast<std::size_t>(refusal.cause);
  if (index >= cause_messages.size()) return catalogue(Message::engine_confused);
  return catalogue.format(cause_messages[index], slots_of(refusal.arguments));
}

}  // namespace

Notice::Notice(Message notice_message, std::initializer_list<Slot> slots) : message(notice_message) {
  for (const Slot& slot : slots)
    arguments.push_back(
        {std::string(slot.name), slot.is_number ? std::to_string(slot.number) : std::string(slot.text)});
}

std::string to_words(const Notice& notice, const Catalogue& catalogue) {
  std::vector<Slot> slots = slots_of(notice.arguments);
  const std::string cause = notice.refusal ? to_words(*notice.refusal, catalogue) : "";
  if (notice.refusal) slots.emplace_back("cause", cause);
  return catalogue.format(notice.message, slots);
}

}  // namespace connect4
