// 128-bit vectors, the width that SSE, Neon and WebAssembly share.
#pragma once

#include <cstdint>

namespace connect4::solving {

// A bitboard for each player: the mover's, then the opponent's.
using BoardPair [[gnu::vector_size(16)]] = std::uint64_t;
using ByteLanes [[gnu::vector_size(16)]] = std::uint8_t;
using SignedByteLanes [[gnu::vector_size(16)]] = std::int8_t;
using WordLanes [[gnu::vector_size(16)]] = std::uint16_t;
using SignedWordLanes [[gnu::vector_size(16)]] = std::int16_t;

// The first cell of each run of four along one direction.
inline BoardPair run_starts(BoardPair cells, int step) {
  const BoardPair pairs = cells & (cells >> step);
  return pairs & (pairs >> (2 * step));
}

// The first cell of each run of four that holds at least two of `cells`.
inline BoardPair runs_with_two(BoardPair cells, int step) {
  const BoardPair either = cells | (cells >> step);
  const BoardPair both = cells & (cells >> step);
  return both | (both >> (2 * step)) | (either & (either >> (2 * step)));
}

// Every cell of the runs of four that begin at `starts`.
inline BoardPair run_cells(BoardPair starts, int step) {
  const BoardPair pairs = starts | (starts << step);
  return pairs | (pairs << (2 * step));
}

}  // namespace connect4::solving
