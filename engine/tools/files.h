// Loads and saves what a generator has made.
#pragma once

#include <cstdint>
#include <fstream>
#include <iostream>
#include <iterator>
#include <span>
#include <vector>

namespace connect4 {

// Empty if the file cannot be read.
inline std::vector<std::uint8_t> read_file(const char* path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

// Says so on standard error if it fails.
inline bool write_file(const char* path, std::span<const std::uint8_t> bytes) {
  std::ofstream file(path, std::ios::binary);
  file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
  if (!file.flush()) std::cerr << "cannot write " << path << '\n';
  return file.good();
}

}  // namespace connect4
