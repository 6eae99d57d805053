// The measured rating of each Level. Written by `ladder rate-levels`.
#pragma once

#include <array>

namespace connect4 {

// clang-format off
inline constexpr std::array level_ratings = {
    500,
    420,
    1500,
    2230,
    2270,
};
// clang-format on

}  // namespace connect4
