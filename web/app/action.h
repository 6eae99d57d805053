// What a player can do. Each action is a type, declared beside whatever handles it; those that belong to no
// one screen are here. An action that does not apply just now does nothing.
#pragma once

#include <connect4/app/place.h>

#include <any>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace connect4 {

// Holds an action of any type, so that no list of them all has to be kept.
class Action {
 public:
  Action() = default;
  template <typename Kind>
    requires std::is_aggregate_v<Kind>
  Action(Kind kind) : kind_(std::move(kind)) {}

  explicit operator bool() const { return kind_.has_value(); }

  template <typename Kind>
  const Kind* as() const {
    return std::any_cast<Kind>(&kind_);
  }
  template <typename Kind>
  bool is() const {
    return as<Kind>() != nullptr;
  }

  // All actions count as equal. They are compared only as parts of a scene, to see whether that has to be
  // painted and mirrored again, and an action is neither painted nor mirrored.
  bool operator==(const Action& /*other*/) const { return true; }

 private:
  std::any kind_;
};

// On whichever board is on show.
struct Drop {
  int column = 0;
  // By a click or a tap, which may be the first of two.
  bool by_pointer = false;
};
struct Undo {};
struct Redo {};
struct Seek {
  int move_count = 0;
};
// Cuts a finished game's celebration short.
struct SkipEnding {};
struct AskHint {};
struct CancelHint {};
// The same again from the start: a rematch, a fresh analysis.
struct Restart {};
// A new game against this opponent.
struct Challenge {
  Seat opponent;
};
// Opens the analysis of the board on show.
struct Analyse {};
// The attributes now name other players.
struct ChangePlayers {};

// Opens a screen over this one, or in its place.
struct Go {
  Place place;
};
struct GoInstead {
  Place place;
};
struct GoToWelcome {};
struct CloseScreen {};

struct OpenDialog {
  std::string_view name;
};
struct CloseDialog {};
struct Confirm {};
// The text in a dialog's field has changed.
struct Edit {
  std::string text;
};

// Without a place, it is the screen's.
struct Share {
  std::optional<Place> place{};
};
// The browser has copied a text or saved a picture, or could not.
struct ExportEnded {
  bool has_worked = false;
};
struct RetryEngine {};
struct RetryDownload {};

}  // namespace connect4
