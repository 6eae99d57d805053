#include <connect4/game/notation.h>
#include <connect4/game/text.h>
#include <connect4/protocol/answer_fields.h>
#include <connect4/protocol/lines.h>

#include <algorithm>
#include <array>

namespace connect4 {
namespace {

constexpr std::array<std::string_view, 8> task_names = {"move",   "solve",   "analyze", "hint",
                                                        "review", "attempt", "line",    "stop"};
constexpr std::array<std::string_view, 5> status_names = {"waiting", "part", "done", "stopped", "error"};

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
  if (name == "explain") return read_switch(request.explain, name, value);
  if (name == "given") {
    request.given_moves = parse_integer<int>(value).value_or(-1);
    return unless(request.given_moves >= 0, Cause::bad_given);
  }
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
  return unless(read_answer_field(reply, name, value), Cause::bad_reply_field);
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
  if (request.explain) add_field(line, "explain", "1");
  if (request.given_moves != 0) add_field(line, "given", std::to_string(request.given_moves));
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
  add_answer_fields(line, reply);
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
