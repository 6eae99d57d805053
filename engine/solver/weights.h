// The fitted numbers by which the solver orders its moves. They change its speed, never its answers.
#pragma once

#include <connect4/game/parsed.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace connect4 {

namespace solving {
struct Networks;
}

// Copies share their contents.
class Weights {
 public:
  static constexpr std::size_t limit_bytes = 1 << 20;

  // Keeps no reference to `bytes`.
  static Parsed<Weights> parse(std::span<const std::uint8_t> bytes);
  // The file for these values: each network in turn, row by row.
  static std::vector<std::uint8_t> to_bytes(std::span<const std::int8_t> values);

  const solving::Networks& networks() const { return *networks_; }

 private:
  explicit Weights(std::shared_ptr<const solving::Networks> networks) : networks_(std::move(networks)) {}

  std::shared_ptr<const solving::Networks> networks_;
};

}  // namespace connect4
