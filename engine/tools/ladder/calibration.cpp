#include "calibration.h"

#include <algorithm>
#include <cstdio>
#include <span>
#include <stdexcept>

#include "players.h"

namespace connect4 {
namespace {

constexpr int medium_rating = 1500;
// A result between players far apart says little, and that little depends on their styles.
constexpr int neighbour_count = 2;
constexpr double max_telling_score = 0.8;

struct Result {
  std::size_t player = 0;
  std::size_t opponent = 0;
  int game_count = 0;
  double score = 0;
};

// Fewer for the players who think longest.
int game_count_for(const Habits& habits) {
  return std::clamp(10'000'000 / (habits.effort_nodes + 1), 400, 20'000);
}

// The likeliest ratings under Elo's model, up to a constant: those at which each player's expected total is
// the real one.
std::vector<double> fit_ratings(std::span<const Result> results, std::size_t player_count) {
  std::vector<double> ratings(player_count);
  for (int round = 0; round < 100'000; ++round) {
    std::vector<double> surplus(player_count);
    std::vector<double> games(player_count);
    for (const auto& [player, opponent, game_count, score] : results) {
      const double excess = game_count * (score - expected_score(ratings[player] - ratings[opponent]));
      surplus[player] += excess;
      surplus[opponent] -= excess;
      games[player] += game_count;
      games[opponent] += game_count;
    }
    for (std::size_t player = 0; player < player_count; ++player)
      ratings[player] += 400 * surplus[player] / games[player];
  }
  return ratings;
}

std::vector<Result> play_neighbours(Random& random) {
  std::vector<Result> results;
  for (std::size_t upper = 1; upper < rungs.size(); ++upper) {
    for (std::size_t lower = upper - std::min<std::size_t>(upper, neighbour_count); lower < upper; ++lower) {
      const int game_count = game_count_for(rungs[upper]);
      const double score =
          play_match(player_with(rungs[upper]), player_with(rungs[lower]), game_count, random);
      std::fprintf(stderr, "Rung %zu scores %.1f%% against rung %zu.\n", upper, 100 * score, lower);
      results.push_back({upper, lower, game_count, score});
    }
  }
  return results;
}

struct Rated {
  Player player;
  double rating = 0;
};

// The mean of the ratings that `player` shows against those of `opponents` who are a match for it. They are
// listed weakest first.
double performance(const Player& player, std::span<const Rated> opponents, int game_count, Random& random) {
  double total = 0;
  int count = 0;
  for (const Rated& opponent : opponents) {
    // A few games are enough to pass over one who is far weaker.
    if (play_match(player, opponent.player, 50, random) > 0.95) continue;
    const double score = play_match(player, opponent.player, game_count, random);
    if (score > max_telling_score) continue;
    if (score < 1 - max_telling_score) break;
    total += opponent.rating + lead_points(score);
    ++count;
  }
  if (count == 0) throw std::runtime_error("no opponent is a match for this player");
  return total / count;
}

void print_header(const char* purpose, const char* mode, const char* name, std::span<const double> ratings) {
  std::printf("// %s Written by `ladder %s`.\n#pragma once\n\n#include <array>\n\n", purpose, mode);
  std::printf("namespace connect4 {\n\n// clang-format off\ninline constexpr std::array %s = {\n", name);
  for (const double rating : ratings) std::printf("    %ld,\n", std::lround(rating));
  std::puts("};\n// clang-format on\n\n}  // namespace connect4");
}

}  // namespace

void print_rung_ratings(Random& random) {
  std::vector<double> ratings = fit_ratings(play_neighbours(random), rungs.size());
  std::array<Rated, rungs.size()> opponents;
  for (std::size_t rung = 0; rung < rungs.size(); ++rung) {
    opponents[rung] = {player_with(rungs[rung]), ratings[rung]};
  }
  const double medium = performance(level_player(Level::medium), opponents, 600, random);
  // Where the rungs fall short of an end of the scale, that side of it is stretched to reach.
  const double below = std::max(1.0, (medium_rating - min_rating) / (medium - ratings.front()));
  const double above = std::max(1.0, (max_rating - medium_rating) / (ratings.back() - medium));
  std::fprintf(stderr, "Stretched by %.3f below Medium and by %.3f above.\n", below, above);
  for (double& rating : ratings)
    rating = medium_rating + (rating - medium) * (rating < medium ? below : above);
  print_header("The measured rating of each of the rungs.", "calibrate", "rung_ratings", ratings);
}

void print_level_ratings(Random& random) {
  std::vector<Rated> opponents;
  for (int rating = min_rating; rating <= max_rating; rating += 100)
    opponents.push_back({rated_player(rating), 1.0 * rating});
  const auto among_equals = [&](Level level) {
    return performance(level_player(level), opponents, 5000, random);
  };
  const auto above_the_scale = [&](Level level, int game_count) {
    const double score = play_match(level_player(level), rated_player(max_rating), game_count, random);
    std::fprintf(stderr, "%s scores %.1f%% against %d.\n", to_text(level).c_str(), 100 * score, max_rating);
    if (score == 1) throw std::runtime_error("a level that wins every game cannot be rated");
    return max_rating + lead_points(score);
  };
  std::array ratings = {among_equals(Level::basic), among_equals(Level::easy), 1.0 * medium_rating,
                        above_the_scale(Level::hard, 80), above_the_scale(Level::perfect, 400)};
  for (double& rating : ratings) rating = 10 * std::round(rating / 10);
  print_header("The measured rating of each Level.", "rate-levels", "level_ratings", ratings);
}

}  // namespace connect4
