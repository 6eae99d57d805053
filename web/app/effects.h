// What the game asks of the world in answer to one event.
#pragma once

#include <connect4/app/channel.h>
#include <connect4/protocol/messages.h>
#include <connect4/store/fact_text.h>
#include <connect4/words/notice.h>

#include <optional>
#include <string>
#include <vector>

namespace connect4 {

struct Moved {
  Record record;
  bool by_computer = false;
  // If it makes four, the player has lost.
  bool against_player = false;
};

// A puzzle, or the last exercise of a lesson.
struct Solved {
  // Empty for a puzzle.
  std::string lesson{};
  // After a hint or a wrong move.
  bool helped = false;
};

// To a call of the element's analyze().
struct Answer {
  int token = 0;
  ColumnScores scores{};
  std::optional<Notice> failure{};
};

// A change to the browser's history.
struct HistoryStep {
  // 1 adds an entry, 0 rewrites this one, and less goes back that far.
  int distance = 0;
  // What event::Arrived and event::Start are to bring back.
  std::string entry{};
  // For the address bar, which is left alone without one.
  std::optional<std::string> query{};
};

struct Effects {
  // Discard the worker before sending any request.
  bool reset_engine = false;
  std::vector<Request> requests;
  // The engine is waiting for its book or weights. Fetch whichever it lacks.
  bool load_engine_data = false;
  std::vector<Answer> answers;

  std::vector<StoredRecord> writes;
  std::optional<HistoryStep> history;
  bool load_puzzles = false;
  bool load_course = false;
  // A link to offer.
  std::optional<std::string> share;
  // It goes to the clipboard even where there is a share sheet.
  bool skips_sheet = false;
  // A backup to hand over as a file.
  std::optional<std::string> download;
  bool choose_file = false;
  // For the clipboard.
  std::optional<std::string> copy;
  bool save_picture = false;

  OnlineWork online;

  std::vector<Moved> moves;
  // A game has ended without a move.
  bool has_ended = false;
  // For the host page.
  std::optional<Solved> solved;
  std::vector<Notice> errors;
};

}  // namespace connect4
