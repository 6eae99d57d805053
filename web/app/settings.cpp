#include <connect4/app/settings.h>
#include <connect4/game/text.h>
#include <connect4/store/fields.h>

#include <algorithm>

namespace connect4 {
namespace {

template <typename Value>
std::string_view spell(std::span<const std::string_view> names, const std::optional<Value>& value) {
  return value ? name_of(names, *value) : "";
}

// Empty if the attributes leave it to the player.
std::string asked_for(Setting setting, const Attributes& attributes) {
  Setup home = attributes.home();
  if (!home.position.empty() && !home.position.is_over()) home.side = home.seats().side();
  std::string_view value;
  switch (setting) {
    case Setting::computer:
      if (home.opponent == friend_seat) return to_text(friend_seat);
      if (home.opponent) value = name_of(switch_names, home.opponent->computer.has_value());
      break;
    case Setting::level:
      if (home.opponent && home.opponent->computer) return to_text(*home.opponent);
      break;
    case Setting::side: value = spell(side_names, home.side); break;
    case Setting::theme: value = spell(theme_names, attributes.theme); break;
    case Setting::sound: value = spell(switch_names, attributes.sound); break;
    case Setting::language: value = attributes.language; break;
    case Setting::timers:
    case Setting::key_hints:
    case Setting::name: break;
  }
  return std::string(value);
}

const Choice* stored_choice(const Library& library, Setting setting) {
  return library.find<Choice>(setting_prefix, name_of(setting_names, setting));
}

void save(Library& library, Setting setting, Choice choice) {
  // It must win over the last one even if the clock has been set back.
  if (const Choice* last = stored_choice(library, setting))
    choice.date = std::max(choice.date, last->date + 1);
  library.save(key_of(setting_prefix, name_of(setting_names, setting)), choice);
}

}  // namespace

Choose switch_to(Setting setting, bool on) { return {setting, std::string(name_of(switch_names, on))}; }

void Settings::apply(const Choose& choice) {
  const std::optional<bool> on = parse_name<bool>(switch_names, choice.value);
  switch (choice.setting) {
    case Setting::computer:
      invites = choice.value == to_text(friend_seat);
      against_computer = on.value_or(against_computer && !invites);
      break;
    case Setting::level:
      if (const std::optional<Seat> seat = parse_seat(choice.value); seat && seat->computer) level = *seat;
      break;
    case Setting::side:
      side = parse_name<Side>(side_names, choice.value).value_or(side);
      side_chosen = side_chosen || !choice.value.empty();
      break;
    case Setting::timers: timers = on.value_or(timers); break;
    case Setting::theme: theme = parse_name<ThemeChoice>(theme_names, choice.value).value_or(theme); break;
    case Setting::sound: sound = on.value_or(sound); break;
    case Setting::key_hints: key_hints = on.value_or(key_hints); break;
    case Setting::name: name = from_hex(choice.value); break;
    case Setting::language: language = choice.value; break;
  }
}

Settings settings_in_force(const Library& library, const Attributes& attributes) {
  Settings settings;
  for (std::size_t index = 0; index < setting_names.size(); ++index) {
    const auto setting = static_cast<Setting>(index);
    const std::string asked = asked_for(setting, attributes);
    const Choice* choice = stored_choice(library, setting);
    const bool chosen = choice != nullptr && (asked.empty() || choice->under == asked);
    settings.apply({setting, chosen ? choice->value : asked});
  }
  return settings;
}

void save_choice(Library& library, const Attributes& attributes, const Choose& choice, Date now) {
  save(library, choice.setting, {choice.value, asked_for(choice.setting, attributes), now});
}

void yield_to_attributes(Library& library, const Attributes& before, const Attributes& after) {
  for (std::size_t index = 0; index < setting_names.size(); ++index) {
    const auto setting = static_cast<Setting>(index);
    const std::string asked = asked_for(setting, after);
    const Choice* choice = stored_choice(library, setting);
    if (choice != nullptr && !asked.empty() && choice->under == asked && asked != asked_for(setting, before))
      save(library, setting, {.value = choice->value});
  }
}

}  // namespace connect4
