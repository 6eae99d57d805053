#include "trainer.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace connect4::fitting {
namespace {

using namespace solving;
using Units = std::array<float, unit_count>;

constexpr std::size_t batch_size = 512;
constexpr float first_rate = 0.008F;
constexpr float decay = 0.2F;
// A weight of 1 in the file.
constexpr float weight_step = 1.0F / 24;
// The search keeps a sum in one byte, so a sum that nears the limit is pushed back.
constexpr float safe_sum = 112 * weight_step;
constexpr float overflow_penalty = 0.1F;
// How much a unit of the network's output changes the odds of a move.
constexpr float sharpness = 0.5F;
// The share of the loss that is regret, after the first pass. Regret is what a search pays, but alone it
// would stop learning about moves that already have low odds.
constexpr float regret_share = 0.8F;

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

// `error` is the gradient of the loss by the merit.
Units gradient_at(const Units& sums, float error, float importance) {
  Units gradient;
  for (int unit = 0; unit < unit_count / 2; ++unit) {
    gradient[unit] = sums[unit] > 0 ? error : 0;
    gradient[unit + unit_count / 2] = sums[unit + unit_count / 2] > 0 ? -error : 0;
  }
  for (int unit = 0; unit < unit_count; ++unit) {
    const float excess = sums[unit] - std::min(std::max(sums[unit], -safe_sum), safe_sum);
    gradient[unit] += importance * overflow_penalty * excess;
  }
  return gradient;
}

float in_steps(float weight) {
  return std::min(std::max(std::nearbyint(weight / weight_step), -127.0F), 127.0F);
}

Sample mirror(Sample sample) {
  sample.position = sample.position.mirror();
  Killers& killers = sample.killers;
  for (Bitboard* cell :
       {&sample.last_move, &killers.same_disc_count, &killers.same_last_move, &killers.same_heights}) {
    *cell = mirrored(*cell);
  }
  std::ranges::reverse(sample.costs);
  return sample;
}

struct Option {
  std::array<int, Features::max_rows_per_move> rows;
  std::size_t row_count;
  Units sums;
  float odds;
  // How often the move should come first, before scaling to a total of 1.
  float share;
  float regret;
};

// Cheap successes are best. A cheap failure does little harm.
float share_of(std::int32_t cost, float best_cost) {
  if (cost == Sample::too_dear) return 0;
  const float nodes = cost > 0 ? static_cast<float>(cost) : best_cost - static_cast<float>(cost);
  return (cost > 0 ? 1.0F : 0.2F) / ((nodes + 1) * (nodes + 1) * (nodes + 1));
}

// The nodes that trying this move first would waste, as a multiple of the best move's.
float regret_of(std::int32_t cost, float best_cost) {
  const auto nodes = static_cast<float>(cost);
  // A failure is followed by a second choice, which is seldom the best either.
  float wasted = cost > 0 ? nodes - best_cost : 0.3F * best_cost - nodes;
  if (cost == Sample::too_dear) wasted = 3 * best_cost + 4;
  return std::min(wasted / (best_cost + 2), 5.0F);
}

float best_cost_of(const Sample& sample) {
  std::int32_t best = Sample::too_dear;
  for (const std::int32_t cost : sample.costs) {
    if (cost > 0) best = std::min(best, cost);
  }
  return static_cast<float>(best);
}

}  // namespace

Trainer::Trainer(Random& random)
    : weights_(rows::count),
      rounded_(rows::count),
      gradients_(rows::count),
      means_(rows::count),
      squares_(rows::count) {
  // Enough to tell the units apart. Rows that no sample uses stay at zero, and so compress well.
  for (int row = rows::cell; row < rows::killers; ++row) {
    for (float& weight : weights_[row]) weight = static_cast<float>(random.below(201) - 100) / 500;
  }
}

float Trainer::train(std::vector<Sample>& samples, int pass_count, Random& random) {
  const std::size_t batch_count = samples.size() / batch_size;
  const auto step_count = static_cast<float>(batch_count * pass_count);
  float steps = 0;
  double regret = 0;
  for (int pass = 0; pass < pass_count; ++pass) {
    for (std::size_t index = samples.size(); index > 1; --index)
      std::swap(samples[index - 1], samples[random.next() % index]);
    regret = 0;
    for (std::size_t batch = 0; batch < batch_count; ++batch) {
      round_weights();
      for (const Sample& sample : std::span(samples).subspan(batch * batch_size, batch_size)) {
        regret += learn_from(random.chance(50) ? mirror(sample) : sample, pass == 0 ? 0 : regret_share);
      }
      ++steps;
      step(first_rate * std::min(steps / 30, 1 - steps / step_count));
    }
  }
  return static_cast<float>(regret / static_cast<double>(std::max<std::size_t>(batch_count * batch_size, 1)));
}

void Trainer::append_values(std::vector<std::int8_t>& values) const {
  for (int row = 0; row < rows::count; ++row) {
    for (const float weight : weights_[row]) {
      values.push_back(static_cast<std::int8_t>(in_steps(weight)));
    }
  }
}

void Trainer::round_weights() {
  for (int row = 0; row < rows::count; ++row) {
    for (int unit = 0; unit < unit_count; ++unit)
      rounded_[row][unit] = in_steps(weights_[row][unit]) * weight_step;
  }
}

// A move's odds are the softmax of the merits. The loss is part the expected regret, and part the
// cross-entropy between the odds and the moves' shares.
float Trainer::learn_from(const Sample& sample, float regret_weight) {
  const Branch parent = sample.branch();
  const Features features(parent, sample.killers);
  Units position{};
  features.for_each_position_row([&](int row) { add(position, rounded_[row]); });

  const Lines half_made = parent.node.half_made_lines();
  const float best_cost = best_cost_of(sample);
  std::array<Option, column_count> options;
  std::size_t count = 0;
  float all_odds = 0;
  float all_shares = 0;
  float all_regret = 0;
  for (int column = 0; column < column_count; ++column) {
    if (sample.costs[column] == Sample::no_choice) continue;
    Branch move{};
    move.start_after(parent, sample.position.landing_cell(column), half_made);
    // The rules are greedy, so they may settle the mirror image of a position that they left open.
    Proof unused;
    if (move.play_forced_moves(unused) != undecided || move.apply_rules(unused) != undecided) return 0;
    Option& option = options[count++];
    option.row_count = 0;
    option.sums = position;
    features.for_each_move_row(move, [&](int row) {
      option.rows[option.row_count++] = row;
      add(option.sums, rounded_[row]);
    });
    all_odds += option.odds = std::exp(std::clamp(merit(option.sums), -40.0F, 40.0F));
    all_shares += option.share = share_of(sample.costs[column], best_cost);
    option.regret = regret_of(sample.costs[column], best_cost);
    all_regret += option.odds * option.regret;
  }

  // A wrong choice costs more where the search is large.
  const float importance = std::sqrt(best_cost);
  const float expected_regret = all_regret / all_odds;
  Units position_gradient{};
  for (const Option& option : std::span(options).first(count)) {
    const float odds = option.odds / all_odds;
    const float error = importance * (regret_weight * odds * (option.regret - expected_regret) +
                                      (1 - regret_weight) * (odds - option.share / all_shares));
    const Units gradient = gradient_at(option.sums, error, importance);
    for (const int row : std::span(option.rows).first(option.row_count)) add(gradients_[row], gradient);
    add(position_gradient, gradient);
  }
  features.for_each_position_row([&](int row) { add(gradients_[row], position_gradient); });
  return expected_regret;
}

// Adam, with weight decay.
void Trainer::step(float rate) {
  for (int row = 0; row < rows::count; ++row) {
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
