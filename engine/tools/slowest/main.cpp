// Hunts for the positions whose seven columns take the most nodes, and can add their moves to the book.
#include <connect4/game/notation.h>
#include <connect4/game/random.h>
#include <connect4/game/text.h>
#include <connect4/shipped/shipped.h>

#include <algorithm>
#include <iostream>
#include <set>
#include <string>

#include "../files.h"

namespace connect4 {
namespace {

constexpr const char* usage =
    "Usage: slowest BOOK SEED CLIMBS STEPS [NODES [MOVES]]\n"
    "Each climb starts from MOVES or a random position, and changes a few moves, STEPS times, keeping\n"
    "any change that makes the seven columns slower. It prints the slowest position and its nodes.\n"
    "With NODES, the moves of each position that takes more than that are added to BOOK after each climb.\n";

// The book answers for earlier positions, and later ones are far quicker.
constexpr int fewest_discs = Book::complete_disc_count;
constexpr int most_discs = Book::max_disc_count + 1;

struct Timed {
  std::string moves;
  std::uint64_t nodes = 0;
};

class Climber {
 public:
  Climber(std::uint64_t seed, std::optional<std::uint64_t> node_limit)
      : random_(seed), node_limit_(node_limit) {}

  void set_book(const Book& book) { solver_.set_book(book); }
  // The moves of the positions that passed the limit.
  const std::vector<Book::Entry>& entries() const { return entries_; }

  std::string random_moves() {
    std::string moves(fewest_discs + 1 + random_.below(most_discs - fewest_discs - 1), ' ');
    for (char& move : moves) move = random_move();
    return moves;
  }

  Timed climb(const std::string& start, int step_count) {
    Timed slowest{start};
    // The limit on tries is for a position whose neighbours have all been tried.
    for (int tries = 0; step_count > 0 && tries < 100'000; ++tries) {
      const std::string moves = tries == 0 ? start : changed(slowest.moves);
      const auto record = parse_position(moves);
      if (!record || record->is_over() || !is_new(record->position())) continue;
      const std::uint64_t nodes = analyze(record->position());
      if (nodes >= slowest.nodes) slowest = {moves, nodes};
      --step_count;
    }
    return slowest;
  }

 private:
  char random_move() { return static_cast<char>('1' + random_.below(column_count)); }

  std::string changed(std::string moves) {
    const int size = static_cast<int>(moves.size());
    do {
      moves[random_.below(size)] = random_move();
    } while (random_.chance(20));
    if (random_.chance(20)) std::swap(moves[random_.below(size)], moves[random_.below(size)]);
    if (size < most_discs && random_.chance(10)) return moves + random_move();
    if (size > fewest_discs && random_.chance(10)) moves.pop_back();
    return moves;
  }

  bool is_new(const Position& position) { return seen_.insert(position.folded_key()).second; }

  std::uint64_t analyze(const Position& position) {
    solver_.clear();
    const std::uint64_t nodes_before = solver_.node_count();
    const ColumnScores scores = solver_.analyze(position);
    const std::uint64_t nodes = solver_.node_count() - nodes_before;
    if (!node_limit_ || nodes <= *node_limit_ || position.disc_count() >= Book::max_disc_count) return nodes;
    for (int column = 0; column < column_count; ++column) {
      if (scores[column] && !position.after(column).is_over())
        entries_.push_back({position.after(column), -*scores[column]});
    }
    return nodes;
  }

  Solver solver_ = shipped_solver({}, BookUse::without_book);
  Random random_;
  std::optional<std::uint64_t> node_limit_;
  std::set<std::uint64_t> seen_;
  std::vector<Book::Entry> entries_;
};

int run(std::span<char*> arguments) {
  const auto number = [&](std::size_t index) {
    return index < arguments.size() ? parse_integer<std::uint32_t>(arguments[index]) : std::nullopt;
  };
  const auto seed = number(1);
  const auto climb_count = number(2);
  const auto step_count = number(3);
  const auto node_limit = number(4);
  const bool has_start = arguments.size() == 6;
  const std::string start = has_start && parse_position(arguments[5]) ? arguments[5] : "";
  if (!seed || !climb_count || !step_count || arguments.size() > (node_limit ? 6U : 4U) ||
      (has_start && start.empty())) {
    std::cerr << usage;
    return 2;
  }
  auto book = Book::parse(read_file(arguments[0]));
  if (!book) {
    std::cerr << arguments[0] << " is not an opening book\n";
    return 1;
  }

  Climber climber(*seed, node_limit);
  for (std::uint32_t index = 0; index < *climb_count; ++index) {
    climber.set_book(*book);
    const Timed slowest =
        climber.climb(has_start ? start : climber.random_moves(), static_cast<int>(*step_count));
    std::cout << slowest.moves << ' ' << slowest.nodes << '\n' << std::flush;
    if (!node_limit) continue;
    const std::vector<std::uint8_t> bytes = book->to_bytes_with(climber.entries());
    if (!write_file(arguments[0], bytes)) return 1;
    book = Book::parse(bytes);
  }
  return 0;
}

}  // namespace
}  // namespace connect4

int main(int argc, char** argv) { return connect4::run(std::span(argv, argc).subspan(1)); }
