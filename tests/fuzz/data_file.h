// Gets a fuzzer's bytes past the checksum, which would otherwise turn every one of them away.
#pragma once

#include <connect4/solver/seal.h>

#include <string>

#include "checks.h"

namespace connect4 {

inline std::vector<std::uint8_t> sealed_like(std::span<const std::uint8_t> model,
                                             std::span<const std::uint8_t> contents) {
  const std::string letters(model.begin(), model.begin() + 4);
  return solving::seal({.letters = letters, .name = "", .limit_bytes = 0}, contents);
}

}  // namespace connect4
