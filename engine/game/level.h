// The computer's levels, weakest first.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace connect4 {

enum class Level : std::uint8_t { basic, easy, medium, hard, perfect };

inline constexpr std::array<std::string_view, 5> level_names = {"basic", "easy", "medium", "hard", "perfect"};

}  // namespace connect4
