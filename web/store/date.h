// When something happened.
#pragma once

#include <cstdint>

namespace connect4 {

// Milliseconds since 1970, by the clock of the device that it happened on.
using Date = std::int64_t;

// The latest that is read from a record. It leaves room to go on counting without overflow.
inline constexpr Date date_limit = 99'999'999'999'999;

}  // namespace connect4
