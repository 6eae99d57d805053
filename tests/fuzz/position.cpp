// Any text is a legal game that reads back the same, as moves and as a grid, or gets a plain refusal.
#include <connect4/game/notation.h>
#include <connect4/game/notation_digits.h>
#include <connect4/game/notation_grid.h>

#include "checks.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace connect4;
  const auto reading = read_position({data, size});
  const auto as_benchmark = read_position({data, size}, LastNumber::score);
  if (!reading) {
    require_plain(reading.cause());
    require(reading.cause().find('{') == std::string::npos);
    require(static_cast<bool>(as_benchmark) == (reading.refusal().cause == Cause::moves_or_score));
    return 0;
  }
  const Record& record = reading->record;
  require(as_benchmark && as_benchmark->record == record);
  require(!reading->stated_score || reading->note);
  if (reading->note) require(to_english(*reading->note).find_first_of("<{") == std::string::npos);
  require(parse_digits(to_text(record)) == record);
  const auto board = parse_position(to_grid(record.position()));
  require(board && board->position() == record.position());
  return 0;
}
