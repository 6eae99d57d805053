#include <connect4/game/notation.h>
#include <connect4/game/notation_annotations.h>
#include <connect4/game/notation_asides.h>
#include <connect4/game/notation_paste.h>
#include <connect4/game/text.h>

namespace connect4 {
namespace {

std::size_t comment_end(std::string_view text, std::size_t start) {
  for (std::size_t at = start; at < text.size(); ++at) {
    if (text[at] == '}') return at;
    if (text[at] == '\\') ++at;
  }
  return absent;
}

std::size_t side_line_end(std::string_view text, std::size_t start) {
  int depth = 0;
  for (std::size_t at = start; at < text.size(); ++at) {
    if (text[at] == '{') at = comment_end(text, at);
    if (at == absent) break;
    if (text[at] == '(') ++depth;
    if (text[at] == ')' && --depth == 0) return at;
  }
  return absent;
}

}  // namespace

AnnotatedLine split_asides(std::string_view text) {
  AnnotatedLine line;
  char last_seen = 0;
  bool is_in_tag = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char symbol = text[at];
    if (contains("[]\n", symbol)) is_in_tag = symbol == '[';
    // Straight after a number, as in "1. (4, 4)", the bracket holds the moves.
    if (is_in_tag || (symbol != '{' && (symbol != '(' || last_seen == '.'))) {
      line.moves += symbol;
      if (!contains(whitespace, symbol)) last_seen = symbol;
      continue;
    }
    const Aside::Kind kind = symbol == '{' ? Aside::Kind::comment : Aside::Kind::side_line;
    const std::size_t end = kind == Aside::Kind::comment ? comment_end(text, at) : side_line_end(text, at);
    line.has_open_bracket = end == absent;
    if (line.has_open_bracket) break;
    line.asides.push_back({kind, text.substr(at + 1, end - at - 1), line.moves.size()});
    if (!line.moves.ends_with(' ')) line.moves += ' ';
    at = end;
    while (text.substr(at + 1).starts_with(' ')) ++at;
  }
  return line;
}

std::optional<AnnotatedLine> split_numbered_game(std::string_view text) {
  if (text.find_first_of("({") == absent) return std::nullopt;
  AnnotatedLine line = split_asides(text);
  if (line.moves.size() > position_limit_bytes) return std::nullopt;
  const std::string moves = without_annotations(plain_text(line.moves));
  const std::size_t start = moves.find_first_not_of(" \t\n\"'`");
  if (start == absent || moves.compare(start, 2, "1.") != 0) return std::nullopt;
  return line;
}

}  // namespace connect4
