#include <connect4/game/study.h>
#include <connect4/game/text.h>

#include <algorithm>
#include <cassert>

namespace connect4 {
namespace {

// Where a side line leaves the earliest of the lines that it has most in common with.
struct Fork {
  std::size_t parent = 0;
  int shared = 0;
};

class MoveLister {
 public:
  explicit MoveLister(std::span<const Record> lines) : lines_(lines), forks_(lines.size()) {
    for (std::size_t line = 1; line < lines.size(); ++line) {
      for (std::size_t earlier = 0; earlier < line; ++earlier) {
        const int shared = shared_move_count(lines[line], lines[earlier]);
        if (shared > forks_[line].shared) forks_[line] = {earlier, shared};
      }
    }
  }

  std::vector<ListedMove> list() && {
    list_line(0, 0);
    return std::move(listed_);
  }

 private:
  void list_line(std::size_t index, int depth) {
    const Record& line = lines_[index];
    const int from = forks_[index].shared;
    Record move = line.prefix(from);
    for (int count = from; count < line.size(); ++count) {
      move.play(line[count]);
      listed_.push_back({.move = move, .depth = depth, .opens = depth > 0 && count == from});
      list_side_lines({index, count}, depth + 1);
    }
    list_side_lines({index, line.size()}, depth + 1);
    if (depth > 0) ++listed_.back().closes;
  }

  void list_side_lines(Fork fork, int depth) {
    for (std::size_t line = fork.parent + 1; line < lines_.size(); ++line) {
      const auto [parent, shared] = forks_[line];
      if (parent == fork.parent && shared == fork.shared && shared < lines_[line].size())
        list_line(line, depth);
    }
  }

  std::span<const Record> lines_;
  std::vector<Fork> forks_;
  std::vector<ListedMove> listed_;
};

int character_count(std::string_view text) {
  int count = 0;
  for (; !text.empty(); take_character(text)) ++count;
  return count;
}

}  // namespace

int shared_move_count(const Record& one, const Record& two) {
  const int most = std::min(one.size(), two.size());
  int count = 0;
  while (count < most && one[count] == two[count]) ++count;
  return count;
}

void add_side_line(std::vector<Record>& lines, const Record& line) {
  assert(!lines.empty());
  Record* shorter = nullptr;
  for (Record& known : lines) {
    if (known.starts_with(line)) return;
    if (&known != &lines.front() && line.starts_with(known)) shorter = &known;
  }
  if (shorter != nullptr) {
    *shorter = line;
  } else {
    lines.push_back(line);
  }
}

std::vector<ListedMove> list_moves(std::span<const Record> lines) {
  assert(!lines.empty());
  return MoveLister(lines).list();
}

std::string tidy_comment(std::string_view text) {
  std::string tidy;
  for (const char symbol : text) {
    const auto byte = static_cast<unsigned char>(symbol);
    if (byte > ' ' && byte != 0x7f && byte != 0xff) {
      tidy += symbol;
    } else if (!tidy.empty() && tidy.back() != ' ') {
      tidy += ' ';
    }
  }
  if (tidy.ends_with(' ')) tidy.pop_back();
  return tidy;
}

std::string_view comment_on(std::span<const Comment> comments, const Record& move) {
  const auto found = std::ranges::find(comments, move, &Comment::move);
  return found != comments.end() ? std::string_view(found->text) : "";
}

std::optional<Refusal> check_line_count(std::size_t count) {
  if (count <= study_line_limit) return std::nullopt;
  return Refusal{Cause::too_many_lines}.with("limit", study_line_limit);
}

std::optional<Refusal> check_comments(std::span<const Comment> comments) {
  std::size_t bytes = 0;
  for (const Comment& comment : comments) {
    if (character_count(comment.text) > comment_limit_characters)
      return Refusal{Cause::comment_too_long}.with("limit", comment_limit_characters);
    bytes += comment.text.size();
  }
  if (comments.size() <= study_comment_limit && bytes <= study_comments_limit_bytes) return std::nullopt;
  return Refusal{Cause::too_many_comments}
      .with("limit", study_comment_limit)
      .with("bytes", study_comments_limit_bytes);
}

}  // namespace connect4
