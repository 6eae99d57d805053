// Moves that have lately succeeded in similar positions, and so may well succeed again.
#pragma once

#include <connect4/solver/branch.h>

#include <array>
#include <cstddef>
#include <cstdint>

namespace connect4::solving {

// Each is one cell or none, and need not be playable.
struct Killers {
  // The last move that succeeded with this many discs on the board.
  Bitboard same_disc_count = 0;
  // The last that succeeded in reply to the move just played.
  Bitboard same_last_move = 0;
  // The last that succeeded with these column heights.
  Bitboard same_heights = 0;
};

class KillerTable {
 public:
  Killers at(const Branch& branch) const {
    return {cell_in(disc_count_slot(branch)), cell_in(last_move_slot(branch)), cell_in(heights_slot(branch))};
  }

  void record(const Branch& branch, Bitboard cell) {
    slots_[disc_count_slot(branch)] = slots_[last_move_slot(branch)] = slots_[heights_slot(branch)] =
        static_cast<std::uint8_t>(std::countl_zero(cell));
  }

 private:
  static constexpr int hash_bits = 12;
  static constexpr std::size_t first_last_move_slot = cell_count;
  static constexpr std::size_t first_heights_slot = 256;

  static std::size_t disc_count_slot(const Branch& branch) { return branch.node.discs; }
  static std::size_t last_move_slot(const Branch& branch) {
    return first_last_move_slot + 2 * std::countr_zero(branch.last_move()) + branch.node.discs % 2;
  }
  static std::size_t heights_slot(const Branch& branch) {
    return first_heights_slot + (hash_of(branch.node.occupied()) >> (32 - hash_bits));
  }

  // Counting from the top makes an unused slot a bit that is no cell.
  Bitboard cell_in(std::size_t slot) const { return (Bitboard{1} << 63 >> slots_[slot]) & all_cells; }

  std::array<std::uint8_t, first_heights_slot + (1 << hash_bits)> slots_{};
};

}  // namespace connect4::solving
