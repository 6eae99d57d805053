// What the element's attributes, or the page's query, ask for.
#pragma once

#include <connect4/app/place.h>
#include <connect4/words/notice.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

enum class ThemeChoice : std::uint8_t { automatic, day, night };

inline constexpr std::array<std::string_view, 3> theme_names = {"auto", "day", "night"};

struct Attributes {
  Place place{};
  // There is a "pos", which skips the welcome dialog and resumes nothing.
  bool has_pos = false;
  std::optional<bool> welcome{};
  std::optional<ThemeChoice> theme{};
  std::optional<bool> sound{};
  std::optional<std::uint64_t> seed{};
  std::string language{};
  // The game has the whole window, and so its history.
  bool page = false;

  bool shows_welcome() const { return welcome.value_or(!has_pos); }
  // The page's query names one place, as a link does. Unlike an embed's attributes, it then has no say in the
  // games that are started afterwards.
  bool is_link() const;
  // What every new game starts from. An embed's position is good for all of them.
  Setup home() const { return is_link() ? Setup{} : place.setup; }

  bool operator==(const Attributes&) const = default;
};

// Lower case, without the spaces around it. Blank counts as absent.
std::string keyword(std::string_view value);

// Sets one, or with no value removes it. A bad value changes nothing, and the objection to it is returned.
std::optional<Notice> set_attribute(Attributes& attributes, std::string_view name,
                                    std::optional<std::string_view> value);

// The reverse of to_query.
Place parse_query(std::string_view query);
// The query of the front door that these attributes describe.
std::string home_query(const Attributes& attributes);

}  // namespace connect4
