// The habits that go with each rating.
#pragma once

#include <connect4/search/rated_player.h>

#include <array>

namespace connect4 {

// Players of rising strength, each about 100 points above the last. First they learn to notice lines, then to
// look ahead, then which rows matter. After any change to them or to the player, run `ladder calibrate`.
// clang-format off
inline constexpr std::array rungs = {
    //    urgent   other    effort noise pull parity
    Habits{{1200, 40'000},       0,   40,   4,     0},
    Habits{{ 850, 14'000},       0,   22,   4,     0},
    Habits{{ 560,   6000},       0,   16,   4,     0},
    Habits{{ 300,   3200},       0,   12,   4,     0},
    Habits{{ 140,   2000},       0,   10,   4,     0},
    Habits{{  60,   1200},       4,   10,   4,     0},
    Habits{{  25,    650},      10,   10,   4,     0},
    Habits{{   8,    350},      25,   10,   3,     0},
    Habits{{   2,    170},      60,   10,   3,     0},
    Habits{{   0,     80},     140,   10,   2,     0},
    Habits{{   0,     40},     330,   10,   2,     0},
    Habits{{   0,     15},     800,   10,   1,     0},
    Habits{{   0,      4},    2500,   10,   0,     0},
    Habits{{   0,      0},    7000,   10,   0,     0},
    Habits{{   0,      0},    8000,   12,   0,    30},
    Habits{{   0,      0},    9000,   12,   0,    65},
    Habits{{   0,      0},  11'000,   12,   0,   100},
    Habits{{   0,      0},  30'000,   12,   0,   100},
    Habits{{   0,      0},  90'000,   10,   0,   100},
    Habits{{   0,      0}, 300'000,    8,   0,   100},
};
// clang-format on

// Between those of the two rungs whose measured ratings lie on either side.
Habits habits_at(int rating);

}  // namespace connect4
