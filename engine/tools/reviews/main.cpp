// Reviews seeded games that a casual player lost to Medium, and counts the themes on which the reviews open.
// The games go to standard output, one a line, and the counts to standard error.
#include <connect4/coach/computer_move.h>
#include <connect4/coach/key_moment.h>
#include <connect4/game/notation.h>
#include <connect4/game/text.h>
#include <connect4/shipped/shipped.h>

#include <cstdio>
#include <map>
#include <string>

namespace connect4 {
namespace {

Record lost_game(Solver& solver, Strength casual, Side side, Random& random) {
  for (;;) {
    Record record;
    while (!record.is_over()) {
      const Strength mover = record.position().mover() == side ? casual : Level::medium;
      record.play(computer_move(solver, record, mover, random.next()));
    }
    if (record.winner() == other(side)) return record;
  }
}

// Empty if the review does not open on a named error.
std::optional<MoveTheme> opening_theme(Solver& solver, const Record& record, Side side) {
  const std::vector<ReviewedMove> moves = review_game(solver, record);
  const auto key = key_moments(moves)[static_cast<std::size_t>(side)];
  if (!key) return std::nullopt;
  const auto& explanation = moves[*key].explanation;
  if (!explanation || !explanation->is_error()) return std::nullopt;
  return explanation->theme;
}

void run(Strength casual, int game_count) {
  Solver solver = shipped_solver();
  Random random(1);
  std::map<std::optional<MoveTheme>, int> counts;
  for (int game = 0; game < game_count; ++game) {
    const Side side = side_to_move(game);
    const Record record = lost_game(solver, casual, side, random);
    std::puts(to_text(record).c_str());
    ++counts[opening_theme(solver, record, side)];
  }
  for (const auto& [theme, count] : counts) {
    const std::string name(theme ? name_of(move_theme_names, *theme) : "no theme");
    std::fprintf(stderr, "%-15s %5.1f%%\n", name.c_str(), 100.0 * count / game_count);
  }
}

}  // namespace
}  // namespace connect4

int main(int argc, char** argv) {
  const auto casual = argc == 3 ? connect4::parse_strength(argv[1]) : std::nullopt;
  const int game_count = argc == 3 ? connect4::parse_integer<int>(argv[2]).value_or(0) : 0;
  if (!casual || *casual > connect4::Level::medium || game_count < 1) {
    std::fputs("Usage: reviews LEVEL GAMES, with a level or rating no stronger than medium\n", stderr);
    return 2;
  }
  connect4::run(*casual, game_count);
  return 0;
}
