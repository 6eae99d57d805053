// Fits the move-ordering weights. It can be stopped at any time, and keeps the samples that it has.
#include <connect4/game/text.h>
#include <connect4/solver/weights.h>

#include <fstream>
#include <iostream>

#include "../files.h"
#include "sample.h"
#include "trainer.h"

namespace connect4::fitting {
namespace {

constexpr const char* usage =
    "Usage: fit FILE SAMPLES SEED BATCHES\n"
    "Solves random positions, by the weights in FILE if it holds any, and adds BATCHES of about 65,000\n"
    "samples to the file SAMPLES. Then it fits new weights to all the samples there, and writes FILE.\n";

constexpr std::uint64_t nodes_per_batch = 20'000'000;
constexpr int training_passes = 12;

// The file is a scratch file for one machine, so it holds samples as they lie in memory.
bool append_samples(const char* path, const std::vector<Sample>& samples) {
  std::ofstream file(path, std::ios::binary | std::ios::app);
  file.write(reinterpret_cast<const char*>(samples.data()),
             static_cast<std::streamsize>(std::span(samples).size_bytes()));
  return file.flush().good();
}

std::vector<Sample> read_samples(const char* path, int network) {
  std::ifstream file(path, std::ios::binary);
  std::vector<Sample> samples;
  for (Sample sample; file.read(reinterpret_cast<char*>(&sample), sizeof sample);) {
    if (solving::network_for(sample.branch()) == network) samples.push_back(sample);
  }
  return samples;
}

int run(std::span<char*> arguments) {
  const auto seed = arguments.size() == 4 ? parse_integer<std::uint64_t>(arguments[2]) : std::nullopt;
  const auto batch_count = arguments.size() == 4 ? parse_integer<int>(arguments[3]) : std::nullopt;
  if (!seed || !batch_count) {
    std::cerr << usage;
    return 2;
  }
  Random random(*seed);
  const auto weights = Weights::parse(read_file(arguments[0]));
  for (int batch = 0; batch < *batch_count; ++batch) {
    const auto samples = collect_samples(weights ? &weights->networks() : nullptr, nodes_per_batch, random);
    if (!append_samples(arguments[1], samples)) {
      std::cerr << "cannot write " << arguments[1] << '\n';
      return 1;
    }
  }

  std::vector<std::int8_t> values;
  for (int network = 0; network < solving::network_count; ++network) {
    std::vector<Sample> samples = read_samples(arguments[1], network);
    if (samples.empty()) {
      std::cerr << arguments[1] << " holds too few samples\n";
      return 1;
    }
    Trainer trainer(random);
    const float regret = trainer.train(samples, training_passes, random);
    trainer.append_values(values);
    std::cout << samples.size() << " samples, regret " << regret << '\n' << std::flush;
  }
  return write_file(arguments[0], Weights::to_bytes(values)) ? 0 : 1;
}

}  // namespace
}  // namespace connect4::fitting

int main(int argc, char** argv) { return connect4::fitting::run(std::span(argv, argc).subspan(1)); }
