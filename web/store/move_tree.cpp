#include <connect4/game/notation.h>
#include <connect4/game/study.h>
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

void MoveTree::go_to(const Record& record) {
  assert(contains(record));
  current_ = record;
}

void MoveTree::add_side_line(const Record& record) { connect4::add_side_line(lines_, record); }

void MoveTree::make_main(const Record& record) {
  for (const Record& line : std::exchange(lines_, {record})) add_side_line(line);
}

void MoveTree::cut(const Record& move) {
  assert(!move.empty());
  const Record before = move.prefix(move.size() - 1);
  if (current_.starts_with(move)) current_ = before;
  for (Record& line : lines_) {
    if (line.starts_with(move)) line = before;
  }
  // A side line that was cut short may now be just the start of another. Adding them all again drops it.
  make_main(Record(lines_[0]));
}

void MoveTree::take_in(const MoveTree& other, MainLine main_line) {
  const std::vector<Record> before = lines_;
  for (const Record& line : other.lines_) main_line == MainLine::grows ? add(line) : add_side_line(line);
  if (lines_ != before) sort_side_lines();
}

// A selection sort, since std::sort would add kilobytes to the first download.
void MoveTree::sort_side_lines() {
  const auto text_of = [](const Record& line) { return to_text(line); };
  for (auto side_line = lines_.begin() + 1; side_line != lines_.end(); ++side_line)
    std::iter_swap(side_line, std::ranges::min_element(side_line, lines_.end(), {}, text_of));
}

void MoveTree::add(const Record& record) {
  if (record.starts_with(lines_[0])) lines_[0] = record;
  add_side_line(record);
}

}  // namespace connect4
