// The exact scores of the opening.
#pragma once

#include <connect4/game/parsed.h>
#include <connect4/game/position.h>
#include <connect4/game/score.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace connect4 {

// Copies share their contents.
class Book {
 public:
  static constexpr std::size_t limit_bytes = 4 << 20;

  // Keeps no reference to `bytes`.
  static Parsed<Book> parse(std::span<const std::uint8_t> bytes);

  std::optional<Score> find(const Position& position) const;
};

}  // namespace connect4
