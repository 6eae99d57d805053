// Plays each level against the next, and Perfect against all, and prints the results as a Markdown table.
#include <connect4/coach/computer_move.h>
#include <connect4/game/record.h>
#include <connect4/game/text.h>
#include <connect4/shipped/shipped.h>

#include <cstdio>
#include <map>
#include <string>

namespace connect4 {
namespace {

// No level means a column at random.
using Player = std::optional<Level>;

enum class Opening : std::uint8_t { chosen, random };

struct Results {
  int first_wins = 0;
  int draws = 0;
  int second_wins = 0;
};

class Arena {
 public:
  Results play_match(Player first, Player second, int game_count, Opening opening) {
    Results results;
    for (int game = 0; game < game_count; ++game) {
      Record record;
      if (opening == Opening::random) record.play(random_.below(column_count));
      while (!record.is_over()) {
        record.play(choose(record.position().mover() == Side::first ? first : second, record.position()));
      }
      const auto winner = record.winner();
      ++(!winner ? results.draws : winner == Side::first ? results.first_wins : results.second_wins);
    }
    return results;
  }

 private:
  int choose(Player player, const Position& position) {
    if (!player) return random_.below(column_count);
    if (player != Level::hard) return computer_move(solver_, position, *player, random_.next());
    return random_column(hard_columns(position), random_);
  }

  // Hard's search always comes to the same columns, so a position that comes again is not searched again.
  std::bitset<column_count> hard_columns(const Position& position) {
    auto& columns = hard_columns_[position.key()];
    if (columns.none()) {
      ComputerMove move(position, Level::hard, 0);
      Budget unlimited;
      move.choose(solver_, unlimited);
      columns = move.equals();
    }
    return columns;
  }

  Solver solver_ = shipped_solver();
  Random random_{1};
  std::map<std::uint64_t, std::bitset<column_count>> hard_columns_;
};

std::string name(Player player) { return std::string(player ? name_of(level_names, *player) : "random"); }

Results print_match(Arena& arena, Player first, Player second, int game_count,
                    Opening opening = Opening::chosen) {
  const Results results = arena.play_match(first, second, game_count, opening);
  const char* const note = opening == Opening::random ? ", opening at random" : "";
  std::printf("| %s%s | %s | %d | %d | %d |\n", name(first).c_str(), note, name(second).c_str(),
              results.first_wins, results.draws, results.second_wins);
  std::fflush(stdout);
  return results;
}

// Returns whether Perfect, moving first, won every game.
bool run(int game_count) {
  using enum Level;
  Arena arena;
  std::puts("| First | Second | First wins | Draws | Second wins |\n|---|---|--:|--:|--:|");
  for (const auto& [lower, higher] : {std::pair(basic, easy), {easy, medium}, {medium, hard}}) {
    print_match(arena, lower, higher, game_count);
    print_match(arena, higher, lower, game_count);
  }
  print_match(arena, hard, perfect, game_count);

  bool won_all = true;
  for (const Player second :
       {Player(hard), Player(medium), Player(easy), Player(basic), Player(), Player(perfect)}) {
    won_all &= print_match(arena, perfect, second, game_count).first_wins == game_count;
  }

  // From the centre, Perfect has one longest defence. Other openings show more of the gap between these two.
  print_match(arena, hard, perfect, game_count, Opening::random);
  print_match(arena, perfect, hard, game_count, Opening::random);
  return won_all;
}

}  // namespace
}  // namespace connect4

int main(int argc, char** argv) {
  const int game_count = argc == 1 ? 100 : connect4::parse_integer<int>(argv[1]).value_or(0);
  if (argc > 2 || game_count < 1) {
    std::fputs("Usage: ladder [GAMES_A_ROW]\n", stderr);
    return 2;
  }
  return connect4::run(game_count) ? 0 : 1;
}
