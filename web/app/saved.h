// What outlives a visit, and its text form. Every released version of it must go on loading.
#pragma once

#include <connect4/app/match.h>
#include <connect4/app/puzzle_run.h>
#include <connect4/app/tally.h>
#include <connect4/game/parsed.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

inline constexpr std::size_t saved_limit_bytes = 60'000;

// The visitor has one game of their own. A game that a link or an attribute sets up is a guest: it is
// kept apart, so that opening it destroys nothing.
struct Slot {
  bool guest = false;
  // One word for the attributes that the game was opened with.
  std::string origin = "-";

  bool same_place(const Slot& slot) const { return guest == slot.guest && (!guest || origin == slot.origin); }
  bool operator==(const Slot&) const = default;
};

struct SavedGame {
  Slot slot;
  Game game;
  Clocks clocks_ms{};

  bool operator==(const SavedGame&) const = default;
};

struct Saved {
  Settings settings;
  // One word for the attributes that the settings were chosen under.
  std::string settings_origin = "-";
  Tally tally;
  Progress progress;
  // Oldest first.
  std::vector<SavedGame> games;

  bool operator==(const Saved&) const = default;
};

const SavedGame* find_game(const std::vector<SavedGame>& games, const Slot& slot);

std::string to_text(const Saved& saved);
// All or nothing. Empty text is a first visit.
Parsed<Saved> parse_saved(std::string_view text);
bool is_newer_format(std::string_view text);

}  // namespace connect4
