#include "trainer.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace connect4::fitting {
namespace {

using namespace solving;
using Units = std::array<float, unit_count>;

constexpr std::size_t batch_size = 1024;
constexpr float first_rate = 0.008F;
constexpr float decay = 0.05F;
// A weight of 1 in the file.
constexpr float weight_step = 1.0F / 32;
// How much a unit of the network's output changes the odds of a move.
constexpr float sharpness = 0.35F;

void add(Units& sum, const Units& row) {
  const Units copy = row;
  for (int unit = 0; unit < unit_count; ++unit) sum[unit] += copy[unit];
}

float merit(const Units& sums) {
  std::array<float, unit_count / 2> pairs{};
  for (int unit = 0; unit < unit_count / 2; ++unit) {
    pairs[unit] = std::max(sums[unit], 0.0F) - std::max(sums[unit + unit_count / 2], 0.0F);
  }
  float total = 0;
  for (const float pair : pairs) total += pair;
  return total * sharpness;
}

Sample mirror(Sample sample) {
  sample.position = sample.position.mirror();
  sample.last_move = mirrored(sample.last_move);
  sample.killer = mirrored(sample.killer);
  std::ranges::reverse(sample.costs);
  return sample;
}

struct Option {
  std::array<int, Features::rows_per_move> rows;
  Units sums;
  float odds;
  // How often the move should come first, before scaling to a total of 1.
  float share;
};

// Cheap successes are best. A cheap failure does little harm.
float share_of(std::int32_t cost, float best_cost) {
  if (cost == Sample::too_dear) return 0;
  const float nodes = cost > 0 ? static_cast<float>(cost) : best_cost - static_cast<float>(cost);
  return (cost > 0 ? 1.0F : 0.2F) / ((nodes + 1) * (nodes + 1) * (nodes + 1));
}

float best_cost_of(const Sample& sample) {
  std::int32_t best = Sample::too_dear;
  for (const std::int32_t cost : sample.costs) {
    if (cost > 0) best = std::min(best, cost);
  }
  return static_cast<float>(best);
}

Branch parent_of(const Sample& sample) {
  Branch parent{};
  parent.start_at(Node::of(sample.position), sample.bar);
  parent.cell = sample.last_move;
  parent.identify(false);
  return parent;
}

}  // namespace

Trainer::Trainer(Random& random)
    : weights_(rows::count),
      gradients_(rows::count),
      means_(rows::fitted_count),
      squares_(rows::fitted_count) {
  // Enough to tell the units apart. Rows that no sample uses stay at zero, and so compress well.
  for (int row = rows::cell; row < rows::damage; ++row) {
    for (float& weight : weights_[row]) weight = static_cast<float>(random.below(201) - 100) / 500;
  }
}

float Trainer::train(std::vector<Sample>& samples, int pass_count, Random& random) {
  const std::size_t batch_count = samples.size() / batch_size;
  const auto step_count = static_cast<float>(batch_count * pass_count);
  float steps = 0;
  double loss = 0;
  for (int pass = 0; pass < pass_count; ++pass) {
    for (std::size_t index = samples.size(); index > 1; --index)
      std::swap(samples[index - 1], samples[random.next() % index]);
    loss = 0;
    for (std::size_t batch = 0; batch < batch_count; ++batch) {
      sum_column_rows();
      for (const Sample& sample : std::span(samples).subspan(batch * batch_size, batch_size)) {
        loss += learn_from(random.chance(50) ? mirror(sample) : sample);
      }
      ++steps;
      step(first_rate * std::min(steps / 100, 1 - steps / step_count));
    }
  }
  return static_cast<float>(loss / static_cast<double>(std::max<std::size_t>(batch_count * batch_size, 1)));
}

void Trainer::append_values(std::vector<std::int8_t>& values) const {
  for (int row = 0; row < rows::fitted_count; ++row) {
    for (const float weight : weights_[row]) {
      values.push_back(static_cast<std::int8_t>(std::clamp(std::lround(weight / weight_step), -127L, 127L)));
    }
  }
}

void Trainer::sum_column_rows() {
  for (int row = rows::fitted_count; row < rows::count; ++row) {
    weights_[row] = {};
    for_each_part(row, [&](int part) { add(weights_[row], weights_[part]); });
  }
}

// The loss is the cross-entropy between the moves' shares and the softmax of their merits.
float Trainer::learn_from(const Sample& sample) {
  const Branch parent = parent_of(sample);
  const Features features(parent, sample.killer);
  Units position{};
  features.for_each_position_row([&](int row) { add(position, weights_[row]); });

  const float best_cost = best_cost_of(sample);
  std::array<Option, column_count> options;
  std::size_t count = 0;
  float all_odds = 0;
  float all_shares = 0;
  for (int column = 0; column < column_count; ++column) {
    if (sample.costs[column] == Sample::no_choice) continue;
    Branch move{};
    move.start_after(parent, sample.position.landing_cell(column));
    // The rules are greedy, so they may settle the mirror image of a position that they left open.
    if (move.settle() != undecided) return 0;
    move.identify(false);
    Option& option = options[count++];
    option.rows = features.move_rows(move);
    option.sums = position;
    for (const int row : option.rows) add(option.sums, weights_[row]);
    all_odds += option.odds = std::exp(std::clamp(merit(option.sums), -40.0F, 40.0F));
    all_shares += option.share = share_of(sample.costs[column], best_cost);
  }

  // A wrong choice costs more where the search is large.
  const float importance = std::sqrt(best_cost);
  float loss = 0;
  Units position_gradient{};
  for (const Option& option : std::span(options).first(count)) {
    const float error = importance * (option.odds / all_odds - option.share / all_shares);
    if (option.share > 0) loss -= option.share / all_shares * std::log(option.odds / all_odds);
    Units gradient;
    for (int unit = 0; unit < unit_count / 2; ++unit) {
      gradient[unit] = option.sums[unit] > 0 ? error : 0;
      gradient[unit + unit_count / 2] = option.sums[unit + unit_count / 2] > 0 ? -error : 0;
    }
    for (const int row : option.rows) add(gradients_[row], gradient);
    add(position_gradient, gradient);
  }
  features.for_each_position_row([&](int row) { add(gradients_[row], position_gradient); });
  return loss;
}

// Adam, with weight decay.
void Trainer::step(float rate) {
  for (int row = rows::fitted_count; row < rows::count; ++row) {
    for_each_part(row, [&](int part) { add(gradients_[part], gradients_[row]); });
  }
  for (int row = 0; row < rows::fitted_count; ++row) {
    for (int unit = 0; unit < unit_count; ++unit) {
      const float gradient = gradients_[row][unit];
      // The small terms keep an unused row's means from sinking into slow subnormal numbers.
      const float mean = means_[row][unit] = 0.9F * means_[row][unit] + 0.1F * gradient + 1e-20F;
      const float square = squares_[row][unit] =
          0.995F * squares_[row][unit] + 0.005F * gradient * gradient + 1e-4F;
      weights_[row][unit] -= rate * (mean / std::sqrt(square) + decay * weights_[row][unit]);
    }
  }
  std::ranges::fill(gradients_, Units{});
}

}  // namespace connect4::fitting
