// The fitted numbers by which the solver orders its moves. They change its speed, never its answers.
#pragma once

#include <connect4/game/parsed.h>

#include <cstddef>
#include <cstdint>
#include <span>

namespace connect4 {

// Copies share their contents.
class Weights {
 public:
  static constexpr std::size_t limit_bytes = 1 << 20;

  // Keeps no reference to `bytes`.
  static Parsed<Weights> parse(std::span<const std::uint8_t> bytes);
};

}  // namespace connect4
