#include "answers.h"

#include <connect4/game/notation.h>
#include <connect4/service/job.h>
#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

#include "lines.h"
#include "platform.h"
#include "progress.h"

namespace connect4::cli {
namespace {

// As Pascal Pons's solver prints it.
constexpr const char* full_column_score = "-1000";

// The same fields as words between spaces, or as a JSON object.
class AnswerLine {
 public:
  AnswerLine(const Record& record, bool json)
      : json_(json), text_(json ? R"({"moves":")" + to_text(record) + '"' : to_text(record)) {}

  void add(const char* name, const std::string& value) {
    if (json_) text_.append(",\"").append(name).append("\"");
    text_.append(json_ ? ":" : " ").append(value);
  }

  void add(const char* name, const ColumnScores& scores) {
    const char* const absent = json_ ? "null" : full_column_score;
    std::string list;
    for (const auto& score : scores) {
      if (!list.empty()) list += json_ ? ',' : ' ';
      list += score ? std::to_string(score->value()) : absent;
    }
    add(name, json_ ? '[' + list + ']' : list);
  }

  std::string text() const { return json_ ? text_ + '}' : text_; }

 private:
  bool json_;
  std::string text_;
};

Task task_of(Command command) {
  if (command == Command::solve) return Task::solve;
  return command == Command::analyze ? Task::analyze : Task::move;
}

Parsed<std::string> answer(const Options& options, Solver& solver, std::string_view text) {
  const auto record = parse_position(text);
  if (!record) return record.refusal();
  const Request request{.task = task_of(options.command),
                        .record = *record,
                        .level = options.level,
                        .seed = options.seed,
                        .weak = options.weak};
  if (const auto objection = objection_to(request)) return *objection;

  if (options.cold) solver.clear();
  const std::uint64_t nodes_before = solver.node_count();
  const auto start = std::chrono::steady_clock::now();
  Job job(request);
  Budget unlimited;
  const Reply reply = job.advance(solver, unlimited, [](const Reply& /*part*/) {}).value();
  const auto time =
      std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - start);

  AnswerLine line(*record, options.json);
  if (reply.score) line.add("score", std::to_string(reply.score->value()));
  if (reply.column) line.add("column", column_text(*reply.column));
  if (request.task == Task::analyze) line.add("scores", reply.scores);
  if (options.stats) {
    line.add("nodes", std::to_string(solver.node_count() - nodes_before + job.node_count()));
    line.add("microseconds", std::to_string(time.count()));
  }
  return line.text();
}

std::int64_t input_size_bytes() {
  struct stat status{};
  return fstat(STDIN_FILENO, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

}  // namespace

bool answer_positions(const Options& options, Solver& solver) {
  const bool from_input = options.positions.empty();
  const bool is_typed = from_input && is_terminal(STDIN_FILENO);
  const bool prints_on_terminal = is_terminal(STDOUT_FILENO);
  Progress progress(from_input ? input_size_bytes() : std::ssize(options.positions));
  bool all_answered = true;

  const auto answer_line = [&](const Line& line) {
    const auto text = answer(options, solver, line.text);
    if (!text || prints_on_terminal) progress.erase();
    if (!text) {
      all_answered = false;
      std::fprintf(stderr, "%s %lld: %s\n", from_input ? "line" : "position",
                   static_cast<long long>(line.number), text.cause().c_str());
    }
    write_line(text ? *text : "");
    if (!is_typed) progress.advance_to(line.end_offset);
  };

  if (is_typed) std::fputs("Type a position on each line, such as 4453. Ctrl-D ends.\n", stderr);
  if (from_input) read_lines(answer_line);
  for (std::int64_t number = 1; const std::string& position : options.positions) {
    answer_line({.number = number, .end_offset = number, .text = position});
    ++number;
  }
  return all_answered;
}

}  // namespace connect4::cli
