// Prints seeded positions for the benchmarks: games still going, with no win or block to play at once.
#include <connect4/coach/computer_move.h>
#include <connect4/game/notation.h>
#include <connect4/game/text.h>
#include <connect4/shipped/shipped.h>

#include <cstdio>

namespace connect4 {
namespace {

constexpr const char* usage =
    "Usage: positions COUNT MIN_DISCS MAX_DISCS LEVEL RANDOM_PERCENT SEED\n"
    "Both sides play at LEVEL, but for RANDOM_PERCENT of their moves. With 42 discs, whole games are "
    "printed.\n";

struct Recipe {
  Level level;
  int random_percent;
};

Record play_until(int disc_count, const Recipe& recipe, Solver& solver, Random& random) {
  Record record;
  while (record.size() < disc_count && !record.is_over()) {
    record.play(random.chance(recipe.random_percent)
                    ? random.below(column_count)
                    : computer_move(solver, record.position(), recipe.level, random.next()));
  }
  return record;
}

bool needs_thought(const Position& position) {
  return !position.is_over() && position.winning_moves() == 0 && position.blocking_moves() == 0;
}

int run(std::span<char*> arguments) {
  const auto number = [&](std::size_t index) {
    return index < arguments.size() ? parse_integer<int>(arguments[index]).value_or(-1) : -1;
  };
  const int count = number(0);
  const int min_discs = number(1);
  const int max_discs = number(2);
  const auto level = number(5) >= 0 ? parse_name<Level>(level_names, arguments[3]) : std::nullopt;
  if (!level || count < 0 || min_discs < 0 || max_discs < min_discs || max_discs > cell_count ||
      number(4) < 0) {
    std::fputs(usage, stderr);
    return 2;
  }

  Solver solver = shipped_solver();
  Random random(number(5));
  for (int index = 0; index < count;) {
    const int disc_count = min_discs + index % (max_discs - min_discs + 1);
    const Record record = play_until(disc_count, {*level, number(4)}, solver, random);
    if (disc_count < cell_count && !needs_thought(record.position())) continue;
    std::puts(to_text(record).c_str());
    ++index;
  }
  return 0;
}

}  // namespace
}  // namespace connect4

int main(int argc, char** argv) { return connect4::run(std::span(argv, argc).subspan(1)); }
