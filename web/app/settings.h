// What the player chooses. Each setting is stored by itself, so two tabs never undo each other's choices.
#pragma once

#include <connect4/app/attributes.h>
#include <connect4/store/library.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace connect4 {

enum class Setting : std::uint8_t { computer, level, side, timers, theme, sound, key_hints, name, language };

inline constexpr std::array<std::string_view, 9> setting_names = {
    "computer", "level", "side", "timers", "theme", "sound", "key-hints", "name", "language"};

// An action. The value is spelled as an attribute's would be.
struct Choose {
  Setting setting{};
  std::string value;
};

Choose switch_to(Setting setting, bool on);

struct Settings {
  bool against_computer = true;
  // The next game is an invitation. Where there can be none, it is between two people at this device.
  bool invites = false;
  // Remembered while two people play.
  Seat level = auto_seat;
  Side side = Side::first;
  // By the player or by an attribute. If not, rematches take turns to start.
  bool side_chosen = false;
  bool timers = true;
  ThemeChoice theme = ThemeChoice::automatic;
  bool sound = false;
  bool key_hints = true;
  // For a friend to see.
  std::string name;
  // If it is not the tag of one of ours, the host page or the browser decides.
  std::string language;

  Seats seats() const { return {against_computer ? level : Seat{}, side}; }
  // A value that does not fit is passed over.
  void apply(const Choose& choice);

  bool operator==(const Settings&) const = default;
};

// An attribute outranks a stored choice, unless the player made the choice under that very attribute.
Settings settings_in_force(const Library& library, const Attributes& attributes);
void save_choice(Library& library, const Attributes& attributes, const Choose& choice, Date now);
// Lets each attribute that has just changed take effect, whatever was chosen under it before.
void yield_to_attributes(Library& library, const Attributes& before, const Attributes& after);

}  // namespace connect4
