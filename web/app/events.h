// What can happen to the game, and what it asks of the world in return.
#pragma once

#include <connect4/app/state.h>

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace connect4 {

// What a player can do. An action that does not apply just now does nothing.
enum class Verb : std::uint8_t {
  // The value is a column.
  drop,
  click_column,
  undo,
  redo,
  hint,
  cancel_hint,
  skip_ending,
  share,
  // A new match with the settings in force.
  start_match,
  // The same players again.
  rematch,
  // And go to the welcome dialog.
  discard_game,
  resume_parked,
  // The value is the setting's.
  set_against_computer,
  set_level,
  set_side,
  set_timers,
  set_theme,
  set_sound,
  set_key_hints,
  pause_demo,
  // The value is a Dialog; `none` closes the open one.
  open_dialog,
  reset_tally,
  retry_engine,
  open_analysis,
  open_review,
  open_puzzles,
  // Back from analysis, review or puzzles.
  close_screen,
  // The value is a count of moves, in analysis or review.
  seek,
  play_best_line,
  show_threats,
  load_draft,
  try_again,
  // The value is a puzzle's index.
  open_puzzle,
  list_puzzle,
};

struct Action {
  Verb verb = Verb::skip_ending;
  int value = 0;

  constexpr Action() = default;
  constexpr Action(Verb what) : verb(what) {}
  template <typename Value>
  constexpr Action(Verb what, Value with) : verb(what), value(static_cast<int>(with)) {}

  bool operator==(const Action&) const = default;
};

namespace event {

struct Start {
  std::uint64_t entropy = 0;
  std::string stored;
};
struct Wake {};
struct BadAttribute {
  std::string cause;
};
struct Edit {
  std::string text;
};
// The storage's text, after another tab changed it.
struct Stored {
  std::string text;
};
// The storage's text, in answer to effect::Load.
struct Loaded {
  std::string text;
};
struct StoreFailed {};
struct EngineLost {};
struct EngineFailed {
  std::string cause;
};
struct LinkCopied {};
struct LinkNotShared {
  std::string link;
};

}  // namespace event

using Event = std::variant<Action, Attributes, Surroundings, Reply, Query, event::Start, event::Wake,
                           event::BadAttribute, event::Edit, event::Stored, event::Loaded, event::StoreFailed,
                           event::EngineLost, event::EngineFailed, event::LinkCopied, event::LinkNotShared>;

namespace effect {

struct ResetEngine {};
struct Load {};
struct Store {
  std::string text;
};
struct SetAside {};
struct Moved {
  Record record;
  bool by_computer = false;
};
struct GameOver {
  Record record;
};
struct Share {
  Record record;
  bool two_people = false;
};
struct Answer {
  std::string token;
  ColumnScores scores{};
  // Empty on success.
  std::string cause{};
};

}  // namespace effect

using Effect = std::variant<Request, effect::ResetEngine, effect::Load, effect::Store, effect::SetAside,
                            effect::Moved, effect::GameOver, effect::Share, effect::Answer>;
using Effects = std::vector<Effect>;

}  // namespace connect4
