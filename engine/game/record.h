// A game as its moves. It takes legal moves only, so every Record is a legal game.
#pragma once

#include <connect4/game/position.h>

#include <array>
#include <cstdint>
#include <optional>

namespace connect4 {

class Record {
 public:
  int size() const { return position_.disc_count(); }
  bool empty() const { return size() == 0; }
  int operator[](int index) const { return columns_[index]; }
  int last_column() const { return columns_[size() - 1]; }
  // Empty before the first move.
  Bitboard last_disc() const {
    return empty() ? 0 : cell_at(last_column(), position_.height(last_column()) - 1);
  }

  const Position& position() const { return position_; }
  bool is_over() const { return position_.is_over(); }
  std::optional<Side> winner() const;

  bool can_play(int column) const;
  // Refuses an illegal move, and returns whether it was taken.
  bool play(int column);
  // The move must be legal.
  Record after(int column) const;

  // The game as it stood after `count` moves, or the whole of it if it is shorter.
  Record prefix(int count) const;
  bool starts_with(const Record& opening) const;

  bool operator==(const Record&) const = default;

 private:
  std::array<std::uint8_t, cell_count> columns_{};
  Position position_;
};

}  // namespace connect4
