// The game's words in one language. Code names a whole message and its arguments, and never holds wording.
#pragma once

#include <connect4/words/message.h>

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// What stands for "{name}" in a message. The one named "count" also chooses the plural form.
struct Slot {
  Slot(std::string_view slot_name, std::string_view slot_text) : name(slot_name), text(slot_text) {}
  Slot(std::string_view slot_name, int slot_number) : name(slot_name), number(slot_number), is_number(true) {}

  std::string_view name;
  std::string_view text{};
  int number = 0;
  bool is_number = false;
};

// Puts each slot in the place of its "{name}".
std::string fill_slots(std::string_view text, std::span<const Slot> slots);

class Catalogue {
 public:
  // The first line has a digit for each count from 0 to 199: the plural form that it takes. Larger counts
  // take that of 100 plus their last two digits. Then comes a line for each Message, with tabs between forms.
  // Then come the language's tag, a line for each font, and a last one that only the host reads.
  explicit Catalogue(std::string_view text);
  // Unusable until another is assigned to it.
  Catalogue() = default;

  std::string_view language() const { return lines_[message_keys.size() + 1]; }
  // A TrueType file in hexadecimal, with the letters that the built-in font lacks, or "-" if it lacks none.
  std::string_view added_font(std::size_t index) const { return lines_[message_keys.size() + 2 + index]; }

  std::string format(Message message, std::span<const Slot> slots) const;
  std::string operator()(Message message, std::initializer_list<Slot> slots = {}) const;

 private:
  std::vector<std::string> lines_;
};

// Built in, for programs that download nothing.
const Catalogue& english();

}  // namespace connect4
