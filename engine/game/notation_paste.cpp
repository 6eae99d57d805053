#include <connect4/game/notation_paste.h>
#include <connect4/game/text.h>

#include <array>
#include <charconv>
#include <optional>
#include <utility>

namespace connect4 {
namespace {

// A run of UTF-8 characters that differ in their last byte alone, and the ASCII that stands for them.
struct Lookalike {
  std::string_view lead;
  unsigned char first;
  unsigned char last;
  std::string_view plain;
};

constexpr auto lookalikes = std::to_array<Lookalike>({
    {"", '\v', '\f', " "},           {"", '\r', '\r', "\n"}, {"\xc2", 0xa0, 0xa0, " "},  // No-break space
    {"\xc2", 0xb1, 0xb1, "!"},        // Plus-minus, a mark on a move
    {"\xc2", 0xbd, 0xbd, "1/2"},      // One half
    {"\xe2\x80", 0x80, 0x8a, " "},    // Spaces of set widths
    {"\xe2\x80", 0x8b, 0x8f, ""},     // Zero-width and direction marks
    {"\xe2\x80", 0x90, 0x95, "-"},    // Hyphens and dashes
    {"\xe2\x80", 0x98, 0x9f, "\""},   // Curly quotes
    {"\xe2\x80", 0xa6, 0xa6, "..."},  // Ellipsis
    {"\xe2\x80", 0xa8, 0xa9, "\n"},   // Line and paragraph separators
    {"\xe2\x80", 0xaa, 0xae, ""},     // Direction embeddings
    {"\xe2\x80", 0xaf, 0xaf, " "},    // Narrow no-break space
    {"\xe2\x80", 0xbc, 0xbc, "!"},    // Double exclamation mark
    {"\xe2\x81", 0x87, 0x89, "!"},    // Other double marks
    {"\xe2\x81", 0xa0, 0xa9, ""},     // Word joiner and isolates
    {"\xe2\x83", 0xa3, 0xa3, ""},     // The keycap around a digit
    {"\xe2\x88", 0x92, 0x92, "-"},    // Minus sign
    {"\xe2\x94", 0x82, 0x83, "|"},    // Box drawing: upright lines
    {"\xe2\x95", 0x91, 0x91, "|"},    // Box drawing: the double one
    {"\xe2\x94", 0x80, 0xbf, "="},    // Box drawing: the rest
    {"\xe2\x95", 0x80, 0xbf, "="},    // Box drawing: the rest
    {"\xe3\x80", 0x80, 0x80, " "},    // Ideographic space
    {"\xe3\x80", 0x81, 0x81, ","},    // Ideographic comma
    {"\xef\xb8", 0x8e, 0x8f, ""},     // Selectors of text or emoji style
    {"\xef\xbb", 0xbf, 0xbf, ""},     // Byte-order mark
    {"\xef\xbc", 0x81, 0xbf, ""},     // Full-width digits and punctuation, which keep ASCII's order
});

// Appends the ASCII for the text's first character, and returns the bytes that it took.
std::size_t append_plain(std::string_view text, std::string& plain) {
  if (text[0] < ' ' || text[0] > '~') {
    for (const Lookalike& lookalike : lookalikes) {
      if (text.size() <= lookalike.lead.size() || !text.starts_with(lookalike.lead)) continue;
      const auto last = static_cast<unsigned char>(text[lookalike.lead.size()]);
      if (last < lookalike.first || last > lookalike.last) continue;
      plain += lookalike.plain;
      if (&lookalike == &lookalikes.back()) plain += static_cast<char>('!' + last - lookalike.first);
      return lookalike.lead.size() + 1;
    }
  }
  plain += text[0];
  return 1;
}

std::optional<std::string_view> field_of(std::string_view link, std::string_view name) {
  const std::string start = std::string(name) + '=';
  for (std::size_t at = link.find(start); at != absent; at = link.find(start, at + 1)) {
    if (at > 0 && !contains("?&;#", link[at - 1])) continue;
    const std::string_view value = link.substr(at + start.size());
    return value.substr(0, value.find_first_of("&#>"));
  }
  return std::nullopt;
}

}  // namespace

std::string plain_text(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) text.remove_prefix(append_plain(text, plain));
  return lower_case(std::move(plain));
}

Parsed<std::string> plain_position(std::string_view pasted) {
  if (pasted.find('\0') != absent || pasted.find('\xff') != absent) return Refusal{Cause::not_utf8};
  if (pasted.find_first_of("=%:") == absent) return plain_text(pasted);
  std::string link = plain_text(decoded(pasted));
  for (const std::string_view name : {"pos", "position"}) {
    if (const auto moves = field_of(link, name)) return std::string(*moves);
  }
  if (link.find("://") != absent) return Refusal{Cause::link_without_position};
  return link;
}

std::string decoded(std::string_view text, Escapes escapes) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char* const hex = text.data() + at + 1;
    unsigned byte = 0;
    if (text[at] == escapes.byte && at + 2 < text.size() &&
        std::from_chars(hex, hex + 2, byte, 16).ptr == hex + 2) {
      bytes += static_cast<char>(byte);
      at += 2;
    } else {
      bytes += text[at] == escapes.space ? ' ' : text[at];
    }
  }
  return bytes;
}

std::optional<std::string> link_field(std::string_view pasted, std::string_view name) {
  const std::string link = decoded(pasted);
  const std::optional<std::string_view> value = field_of(link, name);
  if (!value) return std::nullopt;
  // A sentence or a bracket may end where the link does.
  return std::string(value->substr(0, value->find_first_of(" \t\r\n.)]\"")));
}

bool is_blank(std::string_view pasted) {
  if (!pasted.empty() && pasted[0] > ' ' && pasted[0] <= '~') return false;
  return consists_of(plain_text(pasted), whitespace);
}

}  // namespace connect4
