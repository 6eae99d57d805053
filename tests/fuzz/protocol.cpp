// Any line reads back the same or gets a plain refusal, and a service answers it with lines that can be read.
#include <connect4/protocol/lines.h>
#include <connect4/service/service.h>

#include "checks.h"

namespace connect4 {
namespace {

void require_round_trip(std::string_view line, auto parse) {
  const auto message = parse(line);
  if (!message) return require_plain(message.cause());
  const auto again = parse(to_line(*message));
  require(again && *again == *message);
}

void require_one_last_reply(std::string_view line) {
  static int last_replies = 0;
  static Service service(Solver({.table_mb = 1}), [](const std::string& text) {
    const auto reply = parse_reply(text);
    require(static_cast<bool>(reply));
    if (reply->is_last()) ++last_replies;
  });
  const auto request = parse_request(line);
  last_replies = 0;
  service.receive(line);
  // A slice of the timed search would cost as much as thousands of other inputs.
  const bool is_timed = request && request->level != Level::basic && request->level != Level::easy &&
                        request->level != Level::perfect;
  service.work({.nodes = is_timed ? 0 : 10});
  service.receive(to_line(Request{.id = line_id(line), .task = Task::stop}));
  require(last_replies == (request && request->task == Task::stop ? 0 : 1));
}

}  // namespace
}  // namespace connect4

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace connect4;
  require_round_trip({data, size}, parse_request);
  require_round_trip({data, size}, parse_reply);
  require_one_last_reply({data, size});
  return 0;
}
