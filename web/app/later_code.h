// The interface is downloaded in two parts, and this is the only way from the first into the later one.
#pragma once

#include <connect4/game/notation.h>
#include <connect4/game/notation_digits.h>

#include <type_traits>

namespace connect4 {

class PlayScreen;
class WelcomeScreen;

// Every other screen is in the later part, and so is every dialog.
template <typename Kind>
inline constexpr bool is_later = !std::is_same_v<Kind, WelcomeScreen> && !std::is_same_v<Kind, PlayScreen>;

// web/wasm/split.ts knows these by their name. What can be reached only through one goes into the later part.
template <typename Work>
auto later_code_entry(const Work& work) {
  return work();
}

// The later part must have come, or the call traps. waiting.h sees to that.
template <typename Work>
auto run_later_code(const Work& work) {
  // Volatile, so that no optimiser makes a direct call of it and then inlines the work.
  auto* volatile entry = &later_code_entry<Work>;
  return entry(work);
}

// For work on a screen or dialog of this kind.
template <typename Kind, typename Work>
void run_code_of(const Work& work) {
  if constexpr (is_later<Kind>) {
    run_later_code(work);
  } else {
    work();
  }
}

// The first part reads plain moves, as in "4453", which is all that the game itself writes.
inline bool needs_later_reader(std::string_view position) { return !parse_digits(position); }

inline Parsed<Record> parse_given_position(std::string_view position) {
  if (const std::optional<Record> record = parse_digits(position)) return *record;
  return run_later_code([&] { return parse_position(position); });
}

}  // namespace connect4
