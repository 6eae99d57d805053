#include <connect4/game/text.h>

#include <algorithm>

namespace connect4 {

bool contains(std::string_view text, char symbol) { return text.find(symbol) != std::string_view::npos; }

bool consists_of(std::string_view text, std::string_view symbols) {
  return text.find_first_not_of(symbols) == std::string_view::npos;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(whitespace), text.size()));
  return text.substr(0, text.find_last_not_of(whitespace) + 1);
}

std::string lower_case(std::string text) {
  for (char& symbol : text) {
    if (symbol >= 'A' && symbol <= 'Z') symbol += 'a' - 'A';
  }
  return text;
}

std::size_t find_word(std::string_view words, std::string_view word) {
  for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
    end = words.find(' ', start);
    if (words.substr(start, end - start) == word) return start;
  }
  return std::string_view::npos;
}

bool has_word(std::string_view words, std::string_view word) {
  return find_word(words, word) != std::string_view::npos;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  std::size_t start = text.find_first_not_of(separators);
  while (start != std::string_view::npos) {
    // Finding one symbol is many times as fast as finding any of a set.
    const std::size_t end =
        separators.size() == 1 ? text.find(separators[0], start) : text.find_first_of(separators, start);
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return pieces;
}

void append_item(std::string& list, std::string_view separator, std::string_view item) {
  if (!list.empty()) list.append(separator);
  list.append(item);
}

}  // namespace connect4
