// Any text is a legal game that reads back the same, as moves, as a grid and as a study, or gets a plain
// refusal.
#include <connect4/game/notation.h>
#include <connect4/game/notation_digits.h>
#include <connect4/game/notation_grid.h>
#include <connect4/game/notation_study.h>

#include <algorithm>

#include "checks.h"

namespace {

void check_study(std::string_view text) {
  using namespace connect4;
  const auto reading = read_study(text);
  if (!reading) return require_plain(reading.cause());
  const Study& study = reading->study;
  require(!check_line_count(study.lines.size()) && !check_comments(study.comments));
  const auto again = read_study(to_annotated_text(study));
  require(again && again->study.lines[0] == study.lines[0]);
  require(std::ranges::is_permutation(again->study.lines, study.lines));
  require(std::ranges::is_permutation(again->study.comments, study.comments));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace connect4;
  check_study({data, size});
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
