// A game with side lines and comments, the order in which it is read, and how large it may be.
#pragma once

#include <connect4/game/record.h>
#include <connect4/game/refusal.h>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// As many as always fit in a link that web servers accept.
inline constexpr int study_line_limit = 150;
inline constexpr int comment_limit_characters = 500;
inline constexpr int study_comment_limit = 200;
inline constexpr int study_comments_limit_bytes = 15'000;
// Room for the annotated text of any study within the limits above.
inline constexpr std::size_t study_limit_bytes = 65'000;

struct Comment {
  // The game up to and with the move.
  Record move;
  // As `tidy_comment` leaves it, and not empty.
  std::string text;

  bool operator==(const Comment&) const = default;
};

struct Study {
  // Each from the empty board. The main line comes first, and is the only one that another may go on from.
  std::vector<Record> lines{Record()};
  std::vector<Comment> comments{};
};

// How many moves the two begin with alike.
int shared_move_count(const Record& one, const Record& two);
// Leaves the main line as it is. Does nothing if one of the lines has these moves already.
void add_side_line(std::vector<Record>& lines, const Record& line);

struct ListedMove {
  Record move;
  // 0 on the main line, 1 on a side line of that, and so on.
  int depth = 0;
  // Whether a side line begins with it, and how many end with it.
  bool opens = false;
  int closes = 0;
};

// Every move once, as books print them: a side line comes just after the move that it is an alternative to.
std::vector<ListedMove> list_moves(std::span<const Record> lines);

// On one line, with single spaces and no control characters.
std::string tidy_comment(std::string_view text);
// Empty if the move has none.
std::string_view comment_on(std::span<const Comment> comments, const Record& move);

// Each gives the limit that is passed, if one is.
std::optional<Refusal> check_line_count(std::size_t count);
std::optional<Refusal> check_comments(std::span<const Comment> comments);

}  // namespace connect4
