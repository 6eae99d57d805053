// Rebuilds the move-ordering weights from a seed: fit FILE SEED ROUNDS
// Each round solves random positions with the weights so far, and fits them again to all it has seen.
#include <connect4/game/text.h>
#include <connect4/solver/weights.h>

#include <iostream>

#include "../write_file.h"
#include "sample.h"
#include "trainer.h"

namespace {

using namespace connect4;
using namespace connect4::fitting;

// The early rounds are short, since their samples come from a search that orders its moves badly.
constexpr std::uint64_t first_round_nodes = 20'000'000;
constexpr int passes_per_round = 3;

}  // namespace

int main(int count, char** arguments) {
  const auto seed = count == 4 ? parse_integer<std::uint64_t>(arguments[2]) : std::nullopt;
  const auto round_count = count == 4 ? parse_integer<int>(arguments[3]) : std::nullopt;
  if (!seed || !round_count) {
    std::cerr << "Usage: fit FILE SEED ROUNDS\n";
    return 2;
  }

  Random random(*seed);
  std::vector<Trainer> trainers(solving::network_count, Trainer(random));
  Samples samples;
  std::optional<Weights> weights;
  for (int round = 0; round < *round_count; ++round) {
    collect_samples(weights ? &weights->networks() : nullptr, first_round_nodes << round, random, samples);
    std::vector<std::int8_t> values;
    std::cout << "round " << round + 1;
    for (int network = 0; network < solving::network_count; ++network) {
      const float loss = trainers[network].train(samples[network], passes_per_round, random);
      trainers[network].append_values(values);
      std::cout << ", " << samples[network].size() << " samples at loss " << loss;
    }
    std::cout << '\n' << std::flush;

    const std::vector<std::uint8_t> bytes = Weights::to_bytes(values);
    weights = *Weights::parse(bytes);
    if (!write_file(arguments[1], bytes)) return 1;
  }
}
