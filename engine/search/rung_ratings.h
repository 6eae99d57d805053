// The measured rating of each of the rungs. Written by `ladder calibrate`.
#pragma once

#include <array>

namespace connect4 {

// clang-format off
inline constexpr std::array rung_ratings = {
    100,
    183,
    284,
    404,
    505,
    585,
    679,
    748,
    830,
    932,
    1041,
    1182,
    1327,
    1449,
    1542,
    1646,
    1794,
    1863,
    1922,
    2000,
};
// clang-format on

}  // namespace connect4
