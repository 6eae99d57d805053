#include "reports.h"

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <string>

#include "lapses.h"
#include "players.h"

namespace connect4 {
namespace {

struct Named {
  std::string name;
  Player player;
};

Named named(Level level) { return {to_text(level), level_player(level)}; }
Named named(int rating) { return {std::to_string(rating), rated_player(rating)}; }

std::vector<Named> rivals() {
  return {{"1 ply", fixed_depth_player(1)},
          {"2 plies, 30% random", fixed_depth_player(2, 30)},
          {"2 plies", fixed_depth_player(2)},
          {"4 plies", fixed_depth_player(4)},
          {"6 plies", fixed_depth_player(6)},
          {"Monte Carlo, 3", monte_carlo_player(3)},
          {"Monte Carlo, 20", monte_carlo_player(20)},
          {"Monte Carlo, 200", monte_carlo_player(200)},
          named(Level::easy),
          named(Level::medium)};
}

// Fewer for the players who think longest.
int game_count_at(int rating) { return rating < 1300 ? 4000 : rating < 1800 ? 1000 : 400; }

// Returns whether the first player won every game.
bool print_match(const Named& first, const Named& second, int game_count, Random& random) {
  int first_wins = 0;
  int draws = 0;
  for (int game = 0; game < game_count; ++game) {
    const auto winner = play_game(first.player, second.player, Side::first, random).winner();
    first_wins += winner == Side::first ? 1 : 0;
    draws += winner ? 0 : 1;
  }
  std::printf("| %s | %s | %d | %d | %d |\n", first.name.c_str(), second.name.c_str(), first_wins, draws,
              game_count - first_wins - draws);
  return first_wins == game_count;
}

Named opening_at_random(const Named& first) {
  return {first.name + ", opening at random", [player = first.player](const Record& record, Random& random) {
            return record.empty() ? random.below(column_count) : player(record, random);
          }};
}

void print_habits_at(int rating, Random& random) {
  const Habits habits = habits_at(rating);
  std::vector<int> depths;
  std::int64_t most_nodes = 0;
  const Player player = [&](const Record& record, Random& stream) {
    const RatedMove move = rated_move(record.position(), record.last_disc(), habits, stream);
    if (move.node_count > 0) depths.push_back(move.depth);
    most_nodes = std::max(most_nodes, move.node_count);
    return move.column;
  };
  const Lapses lapses =
      count_lapses(player, rated_player(std::min(rating, 1500)), game_count_at(rating), random);
  const Rate repeats = count_repeated_losses(
      player, level_player(rating < 1500 ? Level::medium : Level::perfect), game_count_at(rating), random);
  std::ranges::sort(depths);
  std::printf("| %d | %.1f | %.1f | %.1f | %.1f | %d | %lld | %d of %d |\n", rating, lapses.blocks.percent(),
              lapses.straight_blocks.percent(), lapses.diagonal_blocks.percent(), lapses.wins.percent(),
              depths[depths.size() / 2], static_cast<long long>(most_nodes), repeats.hits, repeats.trials);
}

}  // namespace

bool print_level_matches(int game_count, Random& random) {
  const Named basic = named(Level::basic);
  const Named easy = named(Level::easy);
  const Named medium = named(Level::medium);
  const Named hard = named(Level::hard);
  const Named perfect = named(Level::perfect);
  std::puts("| First | Second | First wins | Draws | Second wins |\n|---|---|--:|--:|--:|");
  for (const auto& [lower, higher] : {std::pair(basic, easy), {easy, medium}, {medium, hard}}) {
    print_match(lower, higher, game_count, random);
    print_match(higher, lower, game_count, random);
  }
  print_match(hard, perfect, game_count, random);

  bool won_all = true;
  for (const Named& second : {hard, medium, easy, basic, {"random", random_player()}, perfect}) {
    won_all &= print_match(perfect, second, game_count, random);
  }

  // From the centre, Perfect has one longest defence. Other openings show more of the gap between these two.
  print_match(opening_at_random(hard), perfect, game_count, random);
  print_match(opening_at_random(perfect), hard, game_count, random);
  return won_all;
}

void print_scale(Random& random) {
  std::puts("| Rating | Games | % against 100 less | % against 200 less |\n|--:|--:|--:|--:|");
  for (int rating = min_rating + 100; rating <= max_rating; rating += 100) {
    std::printf("| %d | %d |", rating, game_count_at(rating));
    for (const int opponent : {rating - 100, rating - 200}) {
      if (opponent < min_rating) {
        std::printf(" |");
        continue;
      }
      std::printf(" %.0f |", 100 * play_match(rated_player(rating), rated_player(opponent),
                                              game_count_at(rating), random));
    }
    std::puts("");
  }
}

void print_rivals(Random& random) {
  constexpr std::array ratings = {100, 300, 500, 700, 900, 1100, 1300, 1500, 1700, 1900};
  std::printf("| %% scored against |");
  for (const int rating : ratings) std::printf(" %d |", rating);
  std::printf("\n|---|");
  for (std::size_t column = 0; column < ratings.size(); ++column) std::printf("--:|");
  for (const auto& [name, player] : rivals()) {
    std::printf("\n| %s |", name.c_str());
    double score = 1;
    for (const int rating : ratings) {
      // Once it is outclassed, the slower games above would show nothing more.
      if (score < 0.05) {
        std::printf(" |");
        continue;
      }
      score = play_match(player, rated_player(rating), 400, random);
      std::printf(" %.0f |", 100 * score);
    }
  }
  std::puts("");
}

void print_habits(Random& random) {
  std::puts(
      "| Rating | Blocks missed, % | Of rows and towers | Of diagonals | Wins missed, % | Median plies | "
      "Most nodes | Losses repeated |\n|--:|--:|--:|--:|--:|--:|--:|--:|");
  for (const int rating : {100, 300, 500, 700, 1000, 1200, 1500, 1700, 2000}) print_habits_at(rating, random);
}

void print_auto(Random& random) {
  std::vector<Named> newcomers = rivals();
  for (const int rating : {100, 700, 1100}) newcomers.push_back(named(rating));
  std::puts("| Newcomer | % in game 1 | Game 7 | Game 8 | Games 9 to 14 |\n|---|--:|--:|--:|--:|");
  for (const auto& [name, player] : newcomers) {
    const std::vector<double> scores = scores_against_auto(player, 400, 14, random);
    std::printf("| %s |", name.c_str());
    for (const auto& [first, last] : {std::pair(1, 1), {7, 7}, {8, 8}, {9, 14}}) {
      std::printf(" %.0f |", 100 * std::accumulate(scores.begin() + first - 1, scores.begin() + last, 0.0) /
                                 (last - first + 1));
    }
    std::puts("");
  }
}

}  // namespace connect4
