// Every line that has been played from one empty board, and the place in them that is on show.
#pragma once

#include <connect4/game/record.h>

#include <cstdint>
#include <span>
#include <vector>

namespace connect4 {

// The tree is held as its leaves. A game seldom has more than a few, and two trees then merge as two lists.
class MoveTree {
 public:
  explicit MoveTree(const Record& line = {}) : lines_{line}, current_(line) {}
  // `current` must be the start of one of the lines.
  MoveTree(std::vector<Record> lines, const Record& current);

  // The main line comes first. In an analysis, side lines may go on from its end.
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
  // The moves must be in the tree.
  void go_to(const Record& record);
  // It is a side line even where it goes on from the main one.
  void add_side_line(const Record& record);
  // Whatever the main line had that this lacks stays, as a side line.
  void make_main(const Record& record);
  // Removes the last of these moves, with all that follows it.
  void cut(const Record& move);

  // What becomes of the main line when another goes on from its end.
  enum class MainLine : std::uint8_t { grows, stays };
  // Adds the other's lines. Several trees give the same result in whichever order they are taken in.
  void take_in(const MoveTree& other, MainLine main_line = MainLine::grows);
  // Into an order that every tab arrives at.
  void sort_side_lines();

  bool operator==(const MoveTree&) const = default;

 private:
  void add(const Record& record);

  std::vector<Record> lines_;
  Record current_;
};

inline bool is_one_move_after(const Record& later, const Record& earlier) {
  return later.size() == earlier.size() + 1 && later.starts_with(earlier);
}

}  // namespace connect4
