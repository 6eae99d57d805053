// Fits one network to its samples, in floating point.
#pragma once

#include <connect4/game/random.h>

#include <array>
#include <cstdint>
#include <vector>

#include "sample.h"

namespace connect4::fitting {

class Trainer {
 public:
  explicit Trainer(Random& random);

  // Returns the mean regret of the last pass.
  float train(std::vector<Sample>& samples, int pass_count, Random& random);

  // Appends the weights as the file holds them.
  void append_values(std::vector<std::int8_t>& values) const;

 private:
  using Units = std::array<float, solving::unit_count>;

  void round_weights();
  // Adds to the gradients, and returns the regret.
  float learn_from(const Sample& sample, float regret_weight);
  void step(float rate);

  std::vector<Units> weights_;
  // As the search would hold them, so that fitting makes up for the rounding.
  std::vector<Units> rounded_;
  std::vector<Units> gradients_;
  // Adam's running means of the gradient and of its square.
  std::vector<Units> means_;
  std::vector<Units> squares_;
};

}  // namespace connect4::fitting
