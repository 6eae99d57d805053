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

  // Carries on from the weights as they are. Returns the mean loss of the last pass.
  float train(std::vector<Sample>& samples, int pass_count, Random& random);

  // Appends the weights as the file holds them.
  void append_values(std::vector<std::int8_t>& values) const;

 private:
  using Units = std::array<float, solving::unit_count>;

  void sum_column_rows();
  // Adds to the gradients, and returns the loss.
  float learn_from(const Sample& sample);
  void step(float rate);

  std::vector<Units> weights_;
  std::vector<Units> gradients_;
  // Adam's running means of the gradient and of its square.
  std::vector<Units> means_;
  std::vector<Units> squares_;
};

}  // namespace connect4::fitting
