// What the command line was asked to do.
#pragma once

#include <connect4/game/level.h>
#include <connect4/solver/solver.h>

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace connect4::cli {

enum class Command : std::uint8_t { solve, analyze, move, review, engine, bench };

struct Options {
  Command command = Command::solve;
  // None means that they come from the file.
  std::vector<std::string> positions;
  std::string file = "-";
  // Of a table. Empty means one of the usual names.
  std::string column;
  SolverOptions solver;
  Strength level = Level::perfect;
  std::uint64_t seed = 0;
  bool no_book = false;
  bool weak = false;
  bool cold = false;
  bool stats = false;
  bool json = false;
};

// Or the exit status, once help, the version or a complaint has been printed.
std::variant<Options, int> parse_options(int argc, char** argv);

}  // namespace connect4::cli
