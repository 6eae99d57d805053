// Games as text. Code counts columns and rows from 0 and people count from 1; this file converts.
#pragma once

#include <connect4/game/parsed.h>
#include <connect4/game/record.h>
#include <connect4/game/score.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

// Room for a link with a long path and tracking parameters.
inline constexpr std::size_t position_limit_bytes = 2048;

std::string column_text(int column);
std::string row_text(int row);
std::optional<int> parse_column(std::string_view text);
std::optional<Score> parse_score(std::string_view text);

// "4453"
std::string to_text(const Record& record);

// Reads moves, as in "4453", "[4, 4, 5, 3]", "ddec" and "1. d1! d2 2. e1 c1", a link with "?pos=4453", the
// benchmark line "4453 -2", and a board as a grid. No moves at all is the empty board. A finished game is
// accepted. A text that could be two positions is refused.
Parsed<Record> parse_position(std::string_view text);

struct Reading {
  Record record;
  // What to tell the person, though the text was accepted: `score_ignored` or `starter_assumed`.
  std::optional<Refusal> note{};
  // A benchmark line's.
  std::optional<Score> stated_score{};
};

// What the 5 of "44 5" is. In a file of benchmark lines it is a score.
enum class LastNumber : std::uint8_t { unknown, score };

// As `parse_position`, with what it leaves unsaid.
Parsed<Reading> read_position(std::string_view text, LastNumber last_number = LastNumber::unknown);

}  // namespace connect4
