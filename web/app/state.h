// Everything the game knows, and the questions that more than one part asks of it.
#pragma once

#include <connect4/app/analysis.h>
#include <connect4/app/board_motion.h>
#include <connect4/app/match.h>
#include <connect4/app/puzzle_run.h>
#include <connect4/app/review.h>
#include <connect4/app/saved.h>
#include <connect4/game/random.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace connect4 {

enum class Screen : std::uint8_t { welcome, play, analysis, review, puzzle };

enum class Dialog : std::uint8_t {
  none,
  menu,
  confirm_discard,
  play_from_here,
  open_position,
  share_link,
  results,
  confirm_reset,
  puzzle_list,
};

struct Surroundings {
  bool reduced_motion = false;
  bool visible = true;
  // The page was reloaded or returned to, as opposed to opened from a link.
  bool returning = false;
  int day = 0;
};

enum class NoticeKind : std::uint8_t {
  bad_attribute,
  bad_position,
  column_full,
  link_copied,
  saved_unreadable,
  saved_newer,
  cannot_save,
};

// Shown until the player's next action.
struct Notice {
  NoticeKind kind = NoticeKind::bad_attribute;
  std::string detail{};
};

// The self-playing game behind the welcome dialog.
struct Demo {
  Record record;
  double moved_ms = 0;
  bool paused = false;
};

// A call of the element's analyze().
struct Query {
  std::string token;
  Record record;
};

// A request in flight.
struct Errand {
  Request request;
  bool awaiting_data = false;
};

struct EngineLink {
  // The screen and the element's analyze() have one request each, so neither cancels the other.
  std::optional<Errand> for_screen;
  std::optional<Errand> for_query;
  std::vector<Query> queries;
  int last_id = 0;
  bool woken = false;
  // Workers lost since the last answer.
  int losses = 0;
  // Why the screen's request cannot be answered. It stands until a retry, or until nothing is wanted.
  std::optional<std::string> failure;
};

struct Storage {
  // Our own data when we last agreed with the storage. What differs from it is ours to write.
  Saved synced;
  // The tally that the storage is known to hold, and what it held before our last write.
  Tally shared_tally;
  Tally tally_before_write;
  // Where this visit's match is kept.
  Slot slot;
  // Every game that the storage held at the last look.
  std::vector<SavedGame> games;
  // A load is unanswered. A second one could read the storage from before the first one's write.
  bool loading = false;
  // The key has changed, and what is under the new one is to be adopted.
  bool reopening = false;
  // It holds a newer format, which must not be overwritten.
  bool locked = false;
  bool failed = false;
};

struct State {
  bool started = false;
  double now_ms = 0;
  Random random;
  Surroundings surroundings;
  Attributes attributes;

  Settings settings;
  Tally tally;
  Progress progress;
  // Always there on the play and review screens.
  std::optional<Match> match;

  Screen screen = Screen::welcome;
  // The screen that closing the analysis returns to.
  Screen before_analysis = Screen::welcome;
  Dialog dialog = Dialog::none;
  Demo demo;
  Analysis analysis;
  Review review;
  PuzzleRun puzzle;
  // The puzzle whose page of the list is open.
  int listed_puzzle = 0;
  // The text in a dialog's field.
  std::string draft;
  std::optional<Notice> notice;

  BoardMotion motion;
  EngineLink engine;
  Storage storage;

  void notify(NoticeKind kind, const std::string& detail = "") { notice = Notice{kind, detail}; }

  // The match, while it is the screen.
  const Match* match_on_show() const { return screen == Screen::play && match ? &*match : nullptr; }
  const Record& shown_record() const;
  // What the element reports and Share links to: never the demo, and the whole of a reviewed game.
  const Record& public_record() const;
  // Nothing covers the screen.
  bool unobstructed() const { return dialog == Dialog::none && !engine.failure; }
  bool accepts_moves() const;
  // The hint of the turn on show, if the screen has hints.
  const Hint* hint() const;
  bool can_hint() const { return hint() != nullptr && accepts_moves(); }
  bool clock_running() const;
  // The last disc is down, and the banner is still to come.
  bool in_ending() const;
  // The visitor's own unfinished game, while this visit is playing another.
  const SavedGame* parked_game() const;
};

}  // namespace connect4
