// A game that can be stepped through: the moves in force, and those that were taken back.
#pragma once

#include <connect4/game/record.h>

namespace connect4 {

class Timeline {
 public:
  Timeline() = default;
  explicit Timeline(const Record& record) : line_(record), record_(record) {}

  const Record& record() const { return record_; }
  const Record& line() const { return line_; }
  int cursor() const { return record_.size(); }
  bool at_end() const { return record_.size() == line_.size(); }

  void seek(int move_count) { record_ = line_.prefix(move_count); }

  // Playing the move that was taken back keeps the ones after it.
  void play(int column) {
    record_.play(column);
    if (!line_.starts_with(record_)) line_ = record_;
  }

  bool operator==(const Timeline&) const = default;

 private:
  Record line_;
  Record record_;
};

}  // namespace connect4
