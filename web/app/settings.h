// What the player chooses, and what the embedding page asks for.
#pragma once

#include <connect4/game/level.h>
#include <connect4/game/record.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

// The levels, in their own order, and then a second person.
enum class Opponent : std::uint8_t { basic, easy, medium, hard, perfect, human };
enum class ThemeChoice : std::uint8_t { automatic, day, night };
enum class Mode : std::uint8_t { play, analysis, puzzle };

// As attributes and saved data spell them.
inline constexpr std::array<std::string_view, 6> opponent_names = {
    level_names[0], level_names[1], level_names[2], level_names[3], level_names[4], "human"};
inline constexpr std::array<std::string_view, 2> side_names = {"first", "second"};
inline constexpr std::array<std::string_view, 2> switch_names = {"off", "on"};
inline constexpr std::array<std::string_view, 3> theme_names = {"auto", "day", "night"};
inline constexpr std::array<std::string_view, 3> mode_names = {"play", "analysis", "puzzle"};

struct Settings {
  bool against_computer = true;
  // Remembered while two people play.
  Level level = Level::medium;
  Side side = Side::first;
  bool timers = true;
  ThemeChoice theme = ThemeChoice::automatic;
  bool sound = false;
  bool key_hints = true;

  Opponent opponent() const { return against_computer ? static_cast<Opponent>(level) : Opponent::human; }
  void set_opponent(Opponent opponent) {
    against_computer = opponent != Opponent::human;
    if (against_computer) level = static_cast<Level>(opponent);
  }

  bool operator==(const Settings&) const = default;
};

struct Attributes {
  std::optional<Opponent> opponent;
  std::optional<Side> side;
  Record position;
  bool welcome = true;
  Mode mode = Mode::play;
  std::optional<ThemeChoice> theme;
  std::optional<bool> sound;
  std::string storage_key;
  std::optional<std::uint64_t> seed;
  // The game has the whole window, and `position` came from a link.
  bool page = false;
};

}  // namespace connect4
