#include <connect4/game/notation.h>
#include <connect4/game/text.h>
#include <connect4/protocol/lines.h>

#include <algorithm>
#include <array>

namespace connect4 {
namespace {

constexpr std::array<std::string_view, 7> task_names = {"move",   "solve",   "analyze", "hint",
                                                        "review", "attempt", "stop"};
constexpr std::array<std::string_view, 5> status_names = {"waiting", "part", "done", "stopped", "error"};
constexpr std::string_view no_score = "-";

void add_field(std::string& line, std::string_view name, std::string_view value) {
  line.append(" ").append(name).append("=").append(value);
}

std::string score_text(Score score) { return std::to_string(score.value()); }

std::string scores_text(const ColumnScores& scores) {
  std::string text;
  for (const auto& score : scores) text.append(score ? score_text(*score) : no_score).append(",");
  text.pop_back();
  return text;
}

// "MOVE,VERDICT,PLAYED,BEST,COLUMN"
std::string judgement_text(const Judgement& judgement) {
  std::string text = std::to_string(judgement.index + 1);
  text.append(",").append(name_of(verdict_names, judgement.verdict));
  text.append(",").append(score_text(judgement.played)).append(",").append(score_text(judgement.best));
  return text.append(",").append(column_text(judgement.best_column));
}

template <typename Value>
bool assign(Value& field, const auto& parsed) {
  if (parsed) field = *parsed;
  return static_cast<bool>(parsed);
}

std::optional<Score> parse_score(std::string_view text) {
  const auto value = parse_integer<int>(text);
  if (!value || *value < -Score::limit || *value > Score::limit) return std::nullopt;
  return Score(*value);
}

bool read_scores(ColumnScores& scores, std::string_view text) {
  const auto items = split(text, ",");
  if (items.size() != scores.size()) return false;
  for (int column = 0; column < column_count; ++column) {
    if (items[column] != no_score && !assign(scores[column].emplace(), parse_score(items[column])))
      return false;
  }
  return true;
}

bool read_judgement(Judgement& judgement, std::string_view text) {
  const auto items = split(text, ",");
  if (items.size() != 5) return false;
  const int move = parse_integer<int>(items[0]).value_or(0);
  if (move < 1 || move > cell_count) return false;
  judgement.index = move - 1;
  return assign(judgement.verdict, parse_name<Verdict>(verdict_names, items[1])) &&
         assign(judgement.played, parse_score(items[2])) && assign(judgement.best, parse_score(items[3])) &&
         assign(judgement.best_column, parse_column(items[4]));
}

std::optional<Refusal> unless(bool is_read, Cause cause) {
  if (is_read) return std::nullopt;
  return Refusal{cause};
}

std::optional<Refusal> read_switch(bool& is_on, std::string_view name, std::string_view value) {
  is_on = value == "1";
  if (is_on || value == "0") return std::nullopt;
  return Refusal{Cause::bad_switch}.with("field", name);
}

std::optional<Refusal> read_field(Request& request, std::string_view name, std::string_view value) {
  if (name == "pos") {
    const auto record = parse_position(value);
    if (assign(request.record, record)) return std::nullopt;
    return record.refusal();
  }
  if (name == "level") return unless(assign(request.level, parse_strength(value)), Cause::unknown_level);
  if (name == "seed")
    return unless(assign(request.seed, parse_integer<std::uint64_t>(value)), Cause::bad_seed);
  if (name == "weak") return read_switch(request.weak, name, value);
  if (name == "codes") return read_switch(request.codes, name, value);
  return Refusal{Cause::unknown_field};
}

// The first field is the cause, and the rest are its arguments.
bool read_refusal(std::optional<Refusal>& refusal, std::string_view name, std::string_view value) {
  if (!refusal) return assign(refusal.emplace().cause, parse_name<Cause>(cause_names, value));
  refusal = std::move(*refusal).with(name, value);
  return true;
}

std::optional<Refusal> read_field(Reply& reply, std::string_view name, std::string_view value) {
  if (reply.status == Status::error)
    return unless(read_refusal(reply.refusal, name, value), Cause::bad_reply_field);
  const bool read =
      (name == "column" && assign(reply.column.emplace(), parse_column(value))) ||
      (name == "score" && assign(reply.score.emplace(), parse_score(value))) ||
      (name == "scores" && read_scores(reply.scores, value)) ||
      (name == "reason" && assign(reply.reason.emplace(), parse_name<Reason>(reason_names, value))) ||
      (name == "judgement" && read_judgement(reply.judgement.emplace(), value));
  return unless(read, Cause::bad_reply_field);
}

template <typename Message>
Parsed<Message> with_fields(Message message, std::span<const std::string_view> fields) {
  for (const std::string_view field : fields) {
    const std::size_t equals = field.find('=');
    if (equals == std::string_view::npos) return Refusal{Cause::field_form};
    if (auto refusal = read_field(message, field.substr(0, equals), field.substr(equals + 1)))
      return *refusal;
  }
  return message;
}

// An id and at least one more word.
Parsed<std::vector<std::string_view>> words_of(std::string_view line) {
  if (line.size() > line_limit_bytes) {
    return Refusal{Cause::line_too_long}.with("limit", line_limit_bytes);
  }
  auto words = split(line);
  if (words.size() < 2 || !parse_integer<int>(words[0])) {
    return Refusal{Cause::line_start};
  }
  return words;
}

}  // namespace

std::string to_line(const Request& request) {
  std::string line = std::to_string(request.id).append(" ").append(name_of(task_names, request.task));
  if (!request.record.empty()) add_field(line, "pos", to_text(request.record));
  if (request.level != Request{}.level) add_field(line, "level", to_text(request.level));
  if (request.seed != 0) add_field(line, "seed", std::to_string(request.seed));
  if (request.weak) add_field(line, "weak", "1");
  if (request.codes) add_field(line, "codes", "1");
  return line;
}

std::string to_line(const Reply& reply) {
  std::string line = std::to_string(reply.id).append(" ").append(name_of(status_names, reply.status));
  if (reply.refusal) {
    add_field(line, "cause", name_of(cause_names, reply.refusal->cause));
    for (const auto& [name, value] : reply.refusal->arguments) add_field(line, name, value);
    return line;
  }
  if (reply.status == Status::error) return line.append(" ").append(reply.cause);
  if (reply.column) add_field(line, "column", column_text(*reply.column));
  if (reply.score) add_field(line, "score", score_text(*reply.score));
  if (reply.scores != ColumnScores{}) add_field(line, "scores", scores_text(reply.scores));
  if (reply.reason) add_field(line, "reason", name_of(reason_names, *reply.reason));
  if (reply.judgement) add_field(line, "judgement", judgement_text(*reply.judgement));
  return line;
}

Parsed<Request> parse_request(std::string_view line) {
  const auto words = words_of(line);
  if (!words) return words.refusal();
  const auto task = parse_name<Task>(task_names, (*words)[1]);
  if (!task) return Refusal{Cause::unknown_task};
  return with_fields(Request{.id = line_id(line), .task = *task}, std::span(*words).subspan(2));
}

Parsed<Reply> parse_reply(std::string_view line) {
  const auto words = words_of(line);
  if (!words) return words.refusal();
  const auto status = parse_name<Status>(status_names, (*words)[1]);
  if (!status) return Refusal{Cause::unknown_status};
  Reply reply{.id = line_id(line), .status = *status};
  const auto rest = std::span(*words).subspan(2);
  if (status != Status::error || (!rest.empty() && rest[0].starts_with("cause=")))
    return with_fields(reply, rest);
  for (const std::string_view word : rest) reply.cause.append(reply.cause.empty() ? "" : " ").append(word);
  return reply;
}

int line_id(std::string_view line) {
  const auto words = split(line.substr(0, line_limit_bytes));
  return words.empty() ? 0 : parse_integer<int>(words[0]).value_or(0);
}

bool asks_for_codes(std::string_view line) {
  const auto words = split(line.substr(0, line_limit_bytes));
  return std::ranges::find(words, "codes=1") != words.end();
}

}  // namespace connect4
