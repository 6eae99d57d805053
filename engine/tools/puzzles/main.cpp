// Completes a file of puzzles: adds those that it lacks, and rates each whose rating is 0. It saves as it
// goes, and can be stopped and run again.
#include <connect4/game/notation.h>
#include <connect4/game/text.h>
#include <connect4/shipped/shipped.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "mine.h"
#include "rate.h"

namespace connect4 {
namespace {

// The file is whole at every moment.
bool save(const std::string& path, std::span<const Puzzle> all) {
  const std::string draft = path + ".new";
  std::ofstream file(draft);
  for (const auto& [record, goal, win_in, theme, rating] : all) {
    file << to_text(record) << ' ' << name_of(goal_names, goal) << ' ' << win_in << ' '
         << name_of(move_theme_names, theme) << ' ' << rating << '\n';
  }
  if (!file.flush()) return false;
  std::filesystem::rename(draft, path);
  return true;
}

// Returns false if there was nothing left to do.
bool improve(Solver& solver, std::vector<Puzzle>& all) {
  if (const auto mined = mine_puzzle(solver, all)) {
    all.push_back(*mined);
    return true;
  }
  const auto unrated = std::ranges::find(all, 0, &Puzzle::rating);
  if (unrated == all.end()) return false;
  unrated->rating = rate_puzzle(solver, *unrated);
  return true;
}

int run(const std::string& path) {
  std::stringstream text;
  text << std::ifstream(path).rdbuf();
  std::vector<Puzzle> all = parse_puzzles(text.str());
  if (all.size() != split(text.str(), "\n").size()) {
    std::cerr << path << " has a line that is not a puzzle\n";
    return 1;
  }
  Solver solver = shipped_solver();
  while (improve(solver, all)) {
    if (save(path, all)) continue;
    std::cerr << "cannot write " << path << '\n';
    return 1;
  }
  return 0;
}

}  // namespace
}  // namespace connect4

int main(int argc, char** argv) {
  if (argc == 2) return connect4::run(argv[1]);
  std::cerr << "Usage: puzzles FILE\n";
  return 2;
}
