#include <connect4/game/notation.h>
#include <connect4/store/move_tree.h>

#include <algorithm>
#include <cassert>
#include <utility>

namespace connect4 {
namespace {

auto find_line(auto& lines, const Record& opening) {
  return std::ranges::find_if(lines, [&](const Record& line) { return line.starts_with(opening); });
}

}  // namespace

MoveTree::MoveTree(std::vector<Record> lines, const Record& current)
    : lines_(std::move(lines)), current_(current) {
  assert(contains(current));
}

const Record& MoveTree::line() const { return *find_line(lines_, current_); }

bool MoveTree::contains(const Record& record) const { return find_line(lines_, record) != lines_.end(); }

void MoveTree::play(int column) {
  assert(current_.can_play(column));
  current_.play(column);
  add(current_);
  for (auto line = find_line(lines_, current_); line != lines_.begin(); --line)
    std::iter_swap(line, line - 1);
}

void MoveTree::add(const Record& record) {
  if (contains(record)) return;
  const auto shorter =
      std::ranges::find_if(lines_, [&](const Record& line) { return record.starts_with(line); });
  if (shorter != lines_.end()) {
    *shorter = record;
  } else {
    lines_.push_back(record);
  }
}

void MoveTree::take_in(const MoveTree& other) {
  const std::vector<Record> before = lines_;
  for (const Record& line : other.lines_) add(line);
  if (lines_ == before) return;
  const auto text_of = [](const Record& line) { return to_text(line); };
  for (auto side_line = lines_.begin() + 1; side_line != lines_.end(); ++side_line)
    std::iter_swap(side_line, std::ranges::min_element(side_line, lines_.end(), {}, text_of));
}

}  // namespace connect4
