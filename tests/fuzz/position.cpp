// Any text is a legal game that reads back the same, or gets a plain refusal.
#include <connect4/game/notation.h>

#include "checks.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace connect4;
  const auto record = parse_position({data, size});
  if (!record) {
    require_plain(record.cause());
    return 0;
  }
  const auto again = parse_position(to_text(*record));
  require(again && *again == *record);
  return 0;
}
