// The lessons with their words, as they are downloaded together.
#pragma once

#include <connect4/game/lesson.h>

#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

class Course {
 public:
  Course() = default;
  // The lessons' own text, and then "course.KEY", a tab and the words on a line for each message.
  explicit Course(std::string_view text) : text_(text), lessons_(parse_lessons(text)) {}

  const std::vector<Lesson>& lessons() const { return lessons_; }

  // Empty if there is no such message.
  std::string_view words(std::string_view key) const {
    const std::string start = std::string("\ncourse.").append(key).append("\t");
    const std::size_t at = text_.find(start);
    if (at == std::string::npos) return {};
    const std::string_view rest = std::string_view(text_).substr(at + start.size());
    return rest.substr(0, rest.find('\n'));
  }

 private:
  std::string text_;
  std::vector<Lesson> lessons_;
};

}  // namespace connect4
