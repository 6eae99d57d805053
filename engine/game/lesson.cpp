#include <connect4/game/cell_names.h>
#include <connect4/game/lesson.h>
#include <connect4/game/notation_digits.h>
#include <connect4/game/text.h>

#include <optional>

namespace connect4 {

std::span<const unsigned char> lesson_file();

namespace {

std::optional<LessonStep> parse_step(std::span<const std::string_view> fields) {
  const std::string start(fields[1] == "-" ? "" : fields[1]);
  const auto line = parse_digits(std::string(start).append(fields[2]));
  if (!line) return std::nullopt;
  LessonStep step{.is_guided = fields[0] == "show",
                  .start = line->prefix(static_cast<int>(start.size())),
                  .line = *line,
                  .task = std::string(fields[7]),
                  .done = std::string(fields[8]),
                  .claim = std::string(fields[5]),
                  .theme = std::string(fields[6])};
  for (int column = 0; column < column_count; ++column)
    step.answers[column] = contains(fields[3], static_cast<char>('1' + column));
  for (const std::string_view name : split(fields[4], ","))
    (name.ends_with('*') ? step.crossroads : step.marks) |= parse_cell_name(name.substr(0, 2)).value_or(0);
  return step;
}

}  // namespace

bool LessonStep::accepts(const Record& board, int column) const {
  if (board == start) return answers[column];
  return column == line[board.size()] || board.after(column).winner();
}

std::vector<Lesson> parse_lessons(std::string_view text) {
  constexpr std::size_t step_fields = 9;
  std::vector<Lesson> course;
  for (const std::string_view line : split(text, "\n")) {
    const auto fields = split(line);
    if (fields.size() == 2 && fields[0] == "lesson") course.push_back({std::string(fields[1]), {}});
    if (fields.size() != step_fields || line.starts_with('#') || course.empty()) continue;
    if (auto step = parse_step(fields)) course.back().steps.push_back(std::move(*step));
  }
  return course;
}

std::span<const Lesson> lessons() {
  static const std::vector<Lesson> course =
      parse_lessons({reinterpret_cast<const char*>(lesson_file().data()), lesson_file().size()});
  return course;
}

}  // namespace connect4
