// Gets a fuzzer's bytes past the checksum, which would otherwise turn every one of them away.
#pragma once

#include <connect4/solver/data_file.h>

#include <string>

#include "checks.h"

namespace connect4 {

inline std::vector<std::uint8_t> packed_like(std::span<const std::uint8_t> model,
                                             std::span<const std::uint8_t> contents) {
  const std::string letters(model.begin(), model.begin() + 4);
  return solving::pack_file(letters, contents);
}

}  // namespace connect4
