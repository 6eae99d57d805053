// A screen and what is on it, as an address. Links, attributes, Back and a reload all go through this.
#pragma once

#include <connect4/store/game.h>

#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

// The screens that the front door leads to.
inline constexpr std::string_view play_mode = "play";
inline constexpr std::string_view welcome_mode = "welcome";
inline constexpr std::string_view online_mode = "online";
// See diagram.h.
inline constexpr std::string_view diagram_mode = "diagram";

// An invitation goes after this in an address, where no server sees it.
inline constexpr std::string_view invitation_name = "#join";

struct Place {
  // Names the screen.
  std::string mode{play_mode};
  Setup setup{};
  // How many of the position's moves are on the board, if not all.
  std::optional<int> move{};
  // How many of them were given and not played, and so are left out of a review.
  int given_count = 0;
  bool threats = false;
  bool scores = true;
  // An analysis's, as `read_linked_study` takes them.
  std::string lines{};
  std::string comments{};
  // The cells of a board that is being edited.
  std::string discs{};
  // Where in a list, from 0.
  int listed = 0;
  // The lesson, and the kind of puzzle that comes next. Each is lower-case letters and dashes.
  std::string lesson{};
  std::string topic{};
  // As online/message.h writes it.
  std::string invitation{};
  // The document on show, or the moves made so far in a puzzle, a lesson or a review's side line. The
  // browser's history keeps it, and a link does not.
  std::optional<Game> game{};

  bool operator==(const Place&) const = default;
};

// Either attribute, or field of a query, gives the position.
inline bool is_position_name(std::string_view name) { return name == "position" || name == "pos"; }

// A position with its players named in full.
Setup setup_of(const Record& position, const Seats& seats);
// Auto is named by the rating that it plays at in this game, which is then the same for everyone.
Setup setup_of(const Record& position, const Game& game);

// "pos=4453&opponent=hard&side=first". It needs no escaping. An invitation is all of its place.
std::string to_query(const Place& place);

}  // namespace connect4
