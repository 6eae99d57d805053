#include <connect4/solver/data_file.h>

#include <algorithm>
#include <array>

namespace connect4::solving {
namespace {

using Checksum = std::array<std::uint8_t, 8>;

// FNV-1a. Each step can be undone, so a change to any one byte always shows.
Checksum checksum(std::span<const std::uint8_t> bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const std::uint8_t byte : bytes) hash = (hash ^ byte) * 0x100000001b3;
  Checksum sum{};
  for (std::size_t index = 0; index < sum.size(); ++index)
    sum[index] = static_cast<std::uint8_t>(hash >> (8 * index));
  return sum;
}

}  // namespace

std::vector<std::uint8_t> pack_file(std::string_view letters, std::span<const std::uint8_t> contents) {
  std::vector<std::uint8_t> file(letters.begin(), letters.end());
  std::ranges::copy(contents, std::back_inserter(file));
  std::ranges::copy(checksum(file), std::back_inserter(file));
  return file;
}

Parsed<std::span<const std::uint8_t>> unpack_file(const FileFormat& format,
                                                  std::span<const std::uint8_t> file) {
  if (file.size() > format.limit_bytes) return Refusal{format.if_too_large};
  if (file.size() < format.letters.size() + sizeof(Checksum)) return format.damaged();
  const auto covered = file.first(file.size() - sizeof(Checksum));
  if (!std::equal(format.letters.begin(), format.letters.end(), covered.begin()) ||
      !std::ranges::equal(checksum(covered), file.last(sizeof(Checksum)))) {
    return format.damaged();
  }
  return covered.subspan(format.letters.size());
}

}  // namespace connect4::solving
