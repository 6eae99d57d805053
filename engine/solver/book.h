// The exact scores of the opening.
#pragma once

#include <connect4/game/parsed.h>
#include <connect4/game/position.h>
#include <connect4/game/score.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace connect4 {

// It holds every unfinished position of up to 8 discs, and the later ones that are slowest to solve.
// Copies share their contents.
class Book {
 public:
  static constexpr std::size_t limit_bytes = 4 << 20;
  static constexpr int complete_disc_count = 8;
  static constexpr int max_disc_count = 12;

  struct Entry {
    Position position;
    Score score;
  };

  // Keeps no reference to `bytes`.
  static Parsed<Book> parse(std::span<const std::uint8_t> bytes);
  // The file for these entries. One serves for a position and its mirror image.
  static std::vector<std::uint8_t> to_bytes(std::span<const Entry> entries);
  // The file for this book and these entries too.
  std::vector<std::uint8_t> to_bytes_with(std::span<const Entry> entries) const;

  std::size_t size() const { return slots_->size(); }
  std::optional<Score> find(const Position& position) const;
  // The least that the mover scores, going by the positions that lead to this one.
  Score lower_bound(const Position& position) const;

 private:
  // A position's number and then its score, in rising order.
  using Slots = std::vector<std::uint32_t>;

  explicit Book(Slots slots) : slots_(std::make_shared<const Slots>(std::move(slots))) {}

  std::shared_ptr<const Slots> slots_;
};

}  // namespace connect4
