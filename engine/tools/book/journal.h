// The positions solved so far, kept in a text file so that the work can stop and resume at any time.
#pragma once

#include <connect4/game/record.h>
#include <connect4/solver/solver.h>

#include <cstdint>
#include <fstream>
#include <map>
#include <string>

namespace connect4 {

// A table that is kept makes the work quicker, and one that is emptied shows what a position costs a player.
enum class TableUse : std::uint8_t { kept, emptied };

class Journal {
 public:
  struct Line {
    Record record;
    Score score;
    std::uint64_t nodes;
  };

  // Reads the file, if there is one. A last line that was cut short is dropped.
  Journal(const std::string& path, Solver& solver, TableUse table_use);

  TableUse table_use() const { return table_use_; }
  bool is_writable() const { return file_.good(); }
  const std::map<std::uint64_t, Line>& lines() const { return lines_; }

  // Solves the position unless the journal holds it.
  const Line& solve(const Record& record);

 private:
  Solver& solver_;
  TableUse table_use_;
  std::map<std::uint64_t, Line> lines_;
  std::ofstream file_;
};

}  // namespace connect4
