// What the fuzz targets demand besides not crashing.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <string_view>

namespace connect4 {

inline void require(bool holds) {
  if (!holds) std::abort();
}

// A cause is shown to people: one short line of printable ASCII, with none of their markup in it.
inline void require_plain(std::string_view cause) {
  require(!cause.empty() && cause.size() <= 170);
  require(std::ranges::all_of(cause,
                              [](char symbol) { return symbol >= ' ' && symbol <= '~' && symbol != '<'; }));
}

}  // namespace connect4
