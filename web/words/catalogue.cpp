#include <connect4/game/text.h>
#include <connect4/words/catalogue.h>

#include <algorithm>
#include <cassert>

namespace connect4 {

std::span<const unsigned char> english_catalogue();

namespace {

auto find_slot(std::span<const Slot> slots, std::string_view name) {
  return std::ranges::find(slots, name, &Slot::name);
}

}  // namespace

std::string fill_slots(std::string_view text, std::span<const Slot> slots) {
  // One pass, so that braces in an argument stay text.
  std::string_view rest = text;
  std::string filled;
  for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const std::size_t close = rest.find('}', open);
    const auto slot = find_slot(slots, rest.substr(open + 1, close - open - 1));
    assert(slot != slots.end());
    filled.append(rest.substr(0, open));
    if (slot != slots.end()) filled.append(slot->is_number ? std::to_string(slot->number) : slot->text);
    rest.remove_prefix(close + 1);
  }
  return filled.append(rest);
}

Catalogue::Catalogue(std::string_view text) {
  for (const std::string_view line : split(text, "\n")) lines_.emplace_back(line);
  assert(lines_.size() == message_keys.size() + 6);
}

std::string Catalogue::format(Message message, std::span<const Slot> slots) const {
  const std::vector<std::string_view> forms = split(lines_[static_cast<std::size_t>(message) + 1], "\t");
  std::string_view rest = forms.front();
  if (const auto count = find_slot(slots, "count"); count != slots.end() && forms.size() > 1) {
    const auto number = static_cast<unsigned>(count->number);
    const int form = lines_.front()[number < 100 ? number : 100 + (number % 100)] - '0';
    // English may stand in, with fewer forms.
    rest = forms[std::min<std::size_t>(form, forms.size() - 1)];
  }
  return fill_slots(rest, slots);
}

std::string Catalogue::operator()(Message message, std::initializer_list<Slot> slots) const {
  return format(message, {slots.begin(), slots.size()});
}

const Catalogue& english() {
  static const Catalogue catalogue(
      {reinterpret_cast<const char*>(english_catalogue().data()), english_catalogue().size()});
  return catalogue;
}

}  // namespace connect4
