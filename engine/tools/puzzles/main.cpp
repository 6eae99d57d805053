// Mines "win in N" puzzles from seeded games, and prints engine/data/puzzles.txt.
#include <connect4/coach/computer_move.h>
#include <connect4/game/notation.h>
#include <connect4/game/puzzle.h>
#include <connect4/game/text.h>
#include <connect4/shipped/shipped.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <set>
#include <tuple>
#include <vector>

namespace connect4 {
namespace {

constexpr int min_win_in = 2;
constexpr int max_win_in = 7;
constexpr int puzzles_for_each_length_and_side = 44;
// Earlier boards look alike, and on later ones few columns are left to choose from.
constexpr int min_discs = 9;
constexpr int max_discs = 27;
constexpr int min_choices = 4;
// Medium's play, with a club player's lapses.
constexpr int lapse_percent = 30;

struct Find {
  Record record;
  int win_in = 0;
  int difficulty = 0;
};

Record plausible_game(Solver& solver, Random& random) {
  Record record;
  while (record.size() < max_discs && !record.is_over()) {
    const Level level = random.chance(lapse_percent) ? Level::easy : Level::medium;
    record.play(computer_move(solver, record.position(), level, random.next()));
  }
  return record;
}

// A forced block, or a choice among very few columns, would find itself.
bool leaves_a_choice(const Position& position) {
  const Bitboard safe = position.playable() & ~(position.opponent_threats() >> 1);
  return position.winning_moves() == 0 && position.blocking_moves() == 0 &&
         std::popcount(safe) >= min_choices;
}

// The column that the evaluation likes best.
int natural_column(const Position& position) {
  TimedSearch search(position, {.depth = 1});
  while (!search.is_done()) search.run_slice();
  return search.ranking()[0].column;
}

// A point for each move past the second, two for each of the winner's moves that forces no reply, and one
// if the first move is not the natural one.
int difficulty_of(Solver& solver, Position position, int column, int win_in) {
  int points = win_in - min_win_in + (column != natural_column(position) ? 1 : 0);
  while (position.winning_moves() == 0) {
    position = position.after(computer_move(solver, position, Level::perfect, 0));
    if (position.blocking_moves() == 0) points += 2;
    position = position.after(computer_move(solver, position, Level::perfect, 0));
  }
  return points;
}

Grade grade_of(int difficulty) {
  if (difficulty <= 3) return Grade::easy;
  return difficulty <= 7 ? Grade::medium : Grade::hard;
}

class Mine {
 public:
  bool is_full() const {
    return finds_.size() == std::size_t{2} * (max_win_in - min_win_in + 1) * puzzles_for_each_length_and_side;
  }

  // One puzzle a game at most, since its neighbours would be the same idea again.
  void dig() {
    const Record game = plausible_game(solver_, random_);
    for (int disc_count = min_discs; disc_count < game.size(); ++disc_count) {
      if (try_position(game.prefix(disc_count))) return;
    }
  }

  void print() {
    std::ranges::sort(finds_, {}, [](const Find& find) {
      return std::tuple(find.difficulty, find.win_in, find.record.position().key());
    });
    for (const Find& find : finds_) {
      const std::string grade(name_of(grade_names, grade_of(find.difficulty)));
      std::printf("%s %d %s\n", to_text(find.record).c_str(), find.win_in, grade.c_str());
    }
  }

 private:
  bool try_position(const Record& record) {
    const Position& position = record.position();
    const Score slowest(Score::win_now(record.size()).value() - max_win_in + 1);
    Budget unlimited;
    if (!leaves_a_choice(position) || !solver_.is_at_least(position, slowest, unlimited).value())
      return false;

    const BestColumns best = solver_.best_columns(position, unlimited).value();
    const int win_in = best.score.winner_moves(record.size());
    int& count = counts_[{win_in, position.mover()}];
    if (best.columns.count() != 1 || count == puzzles_for_each_length_and_side) return false;
    if (!keys_.insert(std::min(position.key(), position.mirror().key())).second) return false;

    ++count;
    const int column = std::countr_zero(best.columns.to_ulong());
    finds_.push_back({record, win_in, difficulty_of(solver_, position, column, win_in)});
    return true;
  }

  Solver solver_ = shipped_solver();
  Random random_{1};
  std::vector<Find> finds_;
  std::set<std::uint64_t> keys_;
  std::map<std::pair<int, Side>, int> counts_;
};

}  // namespace
}  // namespace connect4

int main() {
  connect4::Mine mine;
  while (!mine.is_full()) mine.dig();
  mine.print();
}
