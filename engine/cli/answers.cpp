#include "answers.h"

#include <connect4/game/notation.h>
#include <connect4/service/job.h>

#include <chrono>
#include <utility>

#include "each_position.h"
#include "json.h"

namespace connect4::cli {
namespace {

// As Pascal Pons's solver prints it.
constexpr const char* full_column_score = "-1000";

// The same fields as words between spaces, or as a JSON object.
class AnswerLine {
 public:
  AnswerLine(const Record& record, const Options& options) : is_json_(options.json) {
    add("moves", is_json_ ? json::string(to_text(record)) : to_text(record));
  }

  void add(const char* name, std::string value) {
    fields_.push_back(is_json_ ? json::member(name, value) : std::move(value));
  }

  void add(const char* name, const ColumnScores& scores) {
    const char* const if_full = is_json_ ? "null" : full_column_score;
    Texts texts;
    for (const auto& score : scores) texts.push_back(score ? std::to_string(score->value()) : if_full);
    add(name, is_json_ ? json::array(texts) : joined(texts, " "));
  }

  std::string text() const { return is_json_ ? json::object(fields_) : joined(fields_, " "); }

 private:
  bool is_json_;
  Texts fields_;
};

Task task_of(Command command) {
  if (command == Command::solve) return Task::solve;
  return command == Command::analyze ? Task::analyze : Task::move;
}

Parsed<Answer> answer(const Options& options, Solver& solver, const Record& record) {
  const Request request{.task = task_of(options.command),
                        .record = record,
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

  AnswerLine line(record, options);
  if (reply.score) line.add("score", std::to_string(reply.score->value()));
  if (reply.column) line.add("column", column_text(*reply.column));
  if (request.task == Task::analyze) line.add("scores", reply.scores);
  if (options.stats) {
    line.add("nodes", std::to_string(solver.node_count() - nodes_before + job.node_count()));
    line.add("microseconds", std::to_string(time.count()));
  }
  return Answer{line.text(), reply.score};
}

}  // namespace

bool answer_positions(const Options& options, Solver& solver) {
  return answer_each_position(options, [&](const Record& record) { return answer(options, solver, record); });
}

}  // namespace connect4::cli
