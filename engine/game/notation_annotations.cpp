#include <connect4/game/notation_annotations.h>
#include <connect4/game/text.h>

#include <algorithm>

namespace connect4 {
namespace {

constexpr std::string_view marks = "!?+#*=";
// A label must say that a position follows: "Score: 12" holds none. These are stems, in the game's languages.
constexpr std::string_view label_stems =
    "pos moves game board seq line opening puzzle part stellung züge coups jugadas jogadas mosse";
constexpr std::string_view result_words =
    "1-0 0-1 1:0 0:1 1/2-1/2 0.5-0.5 * win wins won loss draw drawn resign resigns resigned and red yellow "
    "white black";

// "Position: 4453", "Game 12: 4453", "moves = [4, 4, 5, 3]", "position 4453"
std::string_view without_label(std::string_view text) {
  if (text.empty() || (!is_letter(text[0]) && text[0] != '*')) return text;
  if (const std::size_t end = text.find_first_of(":="); end != absent) {
    const std::string_view label = text.substr(0, end);
    for (const std::string_view stem : split(label_stems)) {
      if (label.find(stem) != absent && !contains(label, '\n')) return text.substr(end + 1);
    }
  }
  const std::string_view word = text.substr(0, text.find_first_of(whitespace));
  return word != text && has_word("position pos moves", word) ? text.substr(word.size()) : text;
}

// The bracket that the text starts with, up to the one that closes it. Nothing if none does.
std::string_view bracketed(std::string_view text) {
  const std::size_t kind = std::string_view("([{").find(text[0]);
  if (kind == absent) return {};
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == text[0]) ++depth;
    if (text[at] == ")]}"[kind] && --depth == 0) return text.substr(0, at + 1);
  }
  return {};
}

// Brackets may also just hold moves, as in "(4, 4), (5, 3)" and "1. (4, 4) 2. (5, 3)".
std::size_t aside_size(std::string_view text, std::string_view moves_before) {
  const std::string_view aside = bracketed(text);
  if (std::ranges::count_if(aside, [](char symbol) { return symbol > 'g' && symbol <= 'z'; }) > 1)
    return aside.size();
  if (!aside.empty() && has_word(result_words, aside.substr(1, aside.size() - 2))) return aside.size();
  const bool follows_numbered_move = moves_before.starts_with("1.") && !moves_before.ends_with('.');
  return follows_numbered_move ? aside.size() : 0;
}

// The bytes of annotation at the start of `text`, which follows `before`.
std::size_t annotation_size(std::string_view text, std::string_view before) {
  const std::string_view moves = trimmed(before);
  const bool starts_word = before.empty() || contains(whitespace, before.back());
  const auto run_end = [&](std::string_view symbols) {
    return std::min(text.find_first_not_of(symbols, 1), text.size());
  };
  if (starts_word && (text.starts_with("# ") || text.starts_with("//")))
    return std::min(text.find('\n'), text.size());
  if (text[0] == '$' && !moves.empty()) return run_end(digit_symbols);
  if (!contains(marks, text[0])) return aside_size(text, moves);

  // A slash or a dash may be part of a mark, as in "+/-".
  const std::size_t end = run_end("!?+#*=/-");
  // Bold type, a bullet, or a spreadsheet's ="4453".
  if (moves.empty()) return consists_of(text.substr(0, end), "*=") ? end : 0;
  // In "44?3" and "4 4 ? 3" a move is missing, and "+3" is a score.
  const bool is_before_digit = end < text.size() && is_digit(text[end]);
  return is_before_digit || (starts_word && end < text.size() && !moves.starts_with("1.")) ? 0 : end;
}

// A sentence that ends in a position leaves its full stop there, and a table of numbers its ".0".
std::string_view without_ending(std::string_view text) {
  for (bool has_result = false;; has_result = true) {
    text = trimmed(text.substr(0, text.find_last_not_of(" \t\n.") + 1));
    const std::size_t gap = text.find_last_of(" \t\n,;");
    const std::string_view word = text.substr(gap + 1);
    const bool is_winner = has_result && has_word("x o", word);
    if (gap == absent || (!has_word(result_words, word) && !is_winner)) break;
    text = text.substr(0, gap);
  }
  const std::size_t point = text.find_first_not_of(digit_symbols);
  return point != absent && text.substr(point) == ".0" ? text.substr(0, point) : text;
}

}  // namespace

std::string without_annotations(std::string_view plain) {
  std::string moves;
  for (std::string_view text = without_label(trimmed(plain)); !text.empty();) {
    // So that "1 - 0" is one word.
    if (text.starts_with(" - ")) {
      moves += '-';
      text.remove_prefix(3);
      continue;
    }
    const std::size_t size = annotation_size(text, moves);
    moves += size > 0 ? ' ' : text[0];
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return std::string(without_ending(moves));
}

}  // namespace connect4
