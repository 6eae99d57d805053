// Plays moves that are written as digits, letters or cells, numbered or not.
#pragma once

#include <connect4/game/parsed.h>
#include <connect4/game/record.h>

#include <string_view>

namespace connect4 {

// Of `plain_text` without annotations. The moves follow those of `start`.
Parsed<Record> read_moves(std::string_view text, const Record& start = {});

}  // namespace connect4
