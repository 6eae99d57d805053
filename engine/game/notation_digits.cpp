#include <connect4/game/notation_digits.h>

namespace connect4 {

std::optional<Record> parse_digits(std::string_view text) {
  Record record;
  for (const char digit : text) {
    if (!record.play(digit - '1')) return std::nullopt;
  }
  return record;
}

}  // namespace connect4
