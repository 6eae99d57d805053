// Words and numbers out of text, for the notation and the formats built on it.
#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <charconv>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// What a search in a text gives when it finds nothing.
inline constexpr auto absent = std::string_view::npos;

inline constexpr std::string_view whitespace = " \t\r\n";
inline constexpr std::string_view digit_symbols = "0123456789";

constexpr bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }
// In lower case.
constexpr bool is_letter(char symbol) { return symbol >= 'a' && symbol <= 'z'; }

bool contains(std::string_view text, char symbol);
// True of an empty text.
bool consists_of(std::string_view text, std::string_view symbols);
std::string_view trimmed(std::string_view text);
// Of the ASCII letters alone.
std::string lower_case(std::string text);

// Removes the first character from a text of UTF-8, and returns its bytes. One that is broken off comes out
// shorter than its first byte says, and a stray byte comes out alone.
constexpr std::string_view take_character(std::string_view& text) {
  assert(!text.empty());
  constexpr std::size_t longest = 4;
  const auto leading_ones = [&](std::size_t index) {
    return static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[index])));
  };
  const std::size_t most = std::min(std::min(leading_ones(0), longest), text.size());
  std::size_t length = 1;
  while (length < most && leading_ones(length) == 1) ++length;
  const std::string_view character = text.substr(0, length);
  text.remove_prefix(length);
  return character;
}

// Where `word` stands among words with a space between each two, or npos.
std::size_t find_word(std::string_view words, std::string_view word);
bool has_word(std::string_view words, std::string_view word);

// The pieces between any of `separators`, without empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = whitespace);

// Adds an item to a list, after the separator unless it is the first.
void append_item(std::string& list, std::string_view separator, std::string_view item);

// Only if the whole text is one integer in range.
template <typename Integer>
std::optional<Integer> parse_integer(std::string_view text) {
  Integer value{};
  const char* const end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

// For an enum whose names are listed in the order of its values.
template <typename Enum>
std::optional<Enum> parse_name(std::span<const std::string_view> names, std::string_view text) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == text) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

template <typename Enum>
constexpr std::string_view name_of(std::span<const std::string_view> names, Enum value) {
  return names[static_cast<std::size_t>(value)];
}

}  // namespace connect4
