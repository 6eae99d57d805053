// Every line that has been played from one empty board, and the place in them that is on show.
#pragma once

#include <connect4/game/record.h>

#include <span>
#include <vector>

namespace connect4 {

// The tree is held as its leaves. A game seldom has more than a few, and two trees then merge as two lists.
class MoveTree {
 public:
  explicit MoveTree(const Record& line = {}) : lines_{line}, current_(line) {}
  // `current` must be the start of one of the lines.
  MoveTree(std::vector<Record> lines, const Record& current);

  // The main line comes first.
  std::span<const Record> lines() const { return lines_; }
  // The moves in force.
  const Record& current() const { return current_; }
  // The current moves, and those that follow them.
  const Record& line() const;

  int cursor() const { return current_.size(); }
  bool at_end() const { return cursor() == line().size(); }
  bool contains(const Record& record) const;

  void seek(int move_count) { current_ = line().prefix(move_count); }
  // Its line becomes the main one. The moves that followed it before, if any, follow it again.
  void play(int column);
  // As a side line, unless it continues one that is there.
  void add(const Record& record);
  // Adds the other's lines. Several trees give the same result in whichever order they are taken in.
  void take_in(const MoveTree& other);

  bool operator==(const MoveTree&) const = default;

 private:
  std::vector<Record> lines_;
  Record current_;
};

}  // namespace connect4
