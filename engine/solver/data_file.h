// The wrapping of a data file, by which a damaged one is noticed: four letters that name its format,
// the contents, and a checksum of both.
#pragma once

#include <connect4/game/parsed.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace connect4::solving {

struct FileFormat {
  std::string_view letters;
  std::size_t limit_bytes;
  Cause if_damaged;
  Cause if_too_large;

  Refusal damaged() const { return {if_damaged}; }
};

std::vector<std::uint8_t> pack_file(std::string_view letters, std::span<const std::uint8_t> contents);

// The contents, as a view into `file`.
Parsed<std::span<const std::uint8_t>> unpack_file(const FileFormat& format,
                                                  std::span<const std::uint8_t> file);

}  // namespace connect4::solving
