// Parts numbered moves from their {comments} and (side lines). This comes before any other reading, since a
// comment may hold anything: a link, a board, moves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

struct Aside {
  enum class Kind : std::uint8_t { comment, side_line };

  Kind kind = Kind::comment;
  // Without its brackets. It points into the text that was split.
  std::string_view text;
  // How much of the moves' text comes before it.
  std::size_t at = 0;
};

struct AnnotatedLine {
  std::string moves;
  // Those within a side line stay in its text.
  std::vector<Aside> asides;
  bool has_open_bracket = false;
};

// In a comment, a backslash makes the "}" or "\" after it part of the text.
AnnotatedLine split_asides(std::string_view text);
// Only if the text is a numbered game. Elsewhere brackets may hold the moves, as in "{{4, 4}, {5, 3}}".
std::optional<AnnotatedLine> split_numbered_game(std::string_view text);

}  // namespace connect4
