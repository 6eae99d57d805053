// Reads the element's attributes.
#pragma once

#include <connect4/app/settings.h>
#include <connect4/game/parsed.h>

#include <optional>
#include <string_view>

namespace connect4 {

// `attributes` with one of them set, or removed if there is no value.
Parsed<Attributes> with_attribute(Attributes attributes, std::string_view name,
                                  std::optional<std::string_view> value);

}  // namespace connect4
