#include <connect4/solver/data_file.h>
#include <connect4/solver/ordering.h>
#include <connect4/solver/weights.h>

namespace connect4 {
namespace {

using namespace solving;

constexpr FileFormat weights_format{"C4W3", Weights::limit_bytes, Cause::weights_damaged,
                                    Cause::weights_too_large};
constexpr std::size_t network_bytes = std::size_t{rows::count} * unit_count;

void read_network(std::span<const std::uint8_t> bytes, Network& network) {
  for (std::size_t index = 0; index < network_bytes; ++index) {
    const std::size_t unit = index % unit_count;
    network[index / unit_count].halves[unit / (unit_count / 2)][unit % (unit_count / 2)] = bytes[index];
  }
}

}  // namespace

Parsed<Weights> Weights::parse(std::span<const std::uint8_t> bytes) {
  const auto contents = unpack_file(weights_format, bytes);
  if (!contents) return contents.refusal();
  if (contents->size() != network_count * network_bytes) return weights_format.damaged();
  auto networks = std::make_shared<Networks>();
  for (std::size_t index = 0; index < network_count; ++index) {
    read_network(contents->subspan(index * network_bytes), networks->each[index]);
  }
  return Weights(std::move(networks));
}

std::vector<std::uint8_t> Weights::to_bytes(std::span<const std::int8_t> values) {
  return pack_file(weights_format.letters, std::vector<std::uint8_t>(values.begin(), values.end()));
}

}  // namespace connect4
