// What every screen and dialog works with: the time, the library, the settings, and the way to ask for
// things.
#pragma once

#include <connect4/app/action.h>
#include <connect4/app/board_motion.h>
#include <connect4/app/course.h>
#include <connect4/app/download.h>
#include <connect4/app/effects.h>
#include <connect4/app/relay_link.h>
#include <connect4/app/settings.h>
#include <connect4/game/puzzle.h>
#include <connect4/game/random.h>

#include <optional>
#include <string>
#include <vector>

namespace connect4 {

// The computer waits at least this long, so that the player's own disc lands before the reply falls.
inline constexpr double minimum_thinking_ms = 450;

struct Time {
  // Never goes back, and says nothing of the date.
  double now_ms = 0;
  Date date = 0;
};

struct Surroundings {
  bool reduced_motion = false;
  bool visible = true;
  // Local days since 1970.
  int day = 0;
};

struct App {
  double now_ms = 0;
  Date date = 0;
  Surroundings surroundings;
  Attributes attributes;
  // Of the game's own page, without a query. A script that is kept elsewhere may not know it.
  std::string page_url;
  // The `seed` attribute makes this repeat from visit to visit. Ids must never repeat, so they have their
  // own.
  Random random{0};
  Random ids{0};

  Library library;
  // Derived from the library and the attributes.
  Settings settings;
  std::vector<Puzzle> puzzles;
  Download puzzle_download = Download::unasked;
  Course course;
  Download course_download = Download::unasked;
  RelayLink relays;

  // Shown until the player's next action.
  std::optional<Notice> notice;
  // The last link that was offered.
  std::string link;
  BoardMotion motion;
  // A dialog lies over the screen, which then neither moves nor runs its clock.
  bool covered = false;

  // What the event in hand has asked of the world so far, and an action to perform when the present one is
  // done.
  Effects effects;
  Action next;

  // A game that is not yet stored. Only an invitation can seat a distant friend, so seats that name one give
  // a game between two people at this device.
  Game new_game(const Record& given, const Seats& seats);
  // The same, for a game that the player chose to start. If it is rated, any rated game under way is marked
  // as left, and counts as lost until it is finished.
  Game begin_game(const Record& given, const Seats& seats);
  // Where a new game begins: an embed's position, or the empty board.
  Record opening() const;
  // Saves the document if it has been played in, and takes in what other tabs have done to it.
  void sync(Game& game);
  // The one that Continue offers.
  const Game* game_to_continue() const;
  // The solver is showing what it knows of this position, so an unfinished game at or just before it is
  // helped.
  void note_help(const Record& record);

  // Shows the notice, and tells the host page of it as an error.
  void report_error(Notice error);
  // Whether a disc can go there, with a notice if the column is full.
  bool check_room(const Record& record, int column);
  // How long a move by the program waits. Nobody is watching a hidden board, and it may set no timers.
  double thinking_ms() const { return surroundings.visible ? minimum_thinking_ms : 0; }
  bool is_due(std::optional<double> time_ms) const { return time_ms && *time_ms <= now_ms; }
  // The board's last disc is down, and the banner is still to come.
  bool is_celebrating(const Record& board) const {
    return board.is_over() && now_ms < motion.ending_over_ms();
  }
  bool animates() const { return surroundings.visible && !surroundings.reduced_motion; }
  bool link_is_invitation() const { return link.find(invitation_name) != std::string::npos; }
  std::string link_to(const Place& place) const;
  // The link, or with no page to link to, the moves.
  std::string text_to_share(const Place& place) const;
};

// Where a document is played or studied.
Place place_of(const Game& game);

}  // namespace connect4
