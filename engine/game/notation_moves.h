// Plays moves that are written as digits, letters or cells, numbered or not.
#pragma once

#include <connect4/game/parsed.h>
#include <connect4/game/record.h>

#include <string_view>

namespace connect4 {

// Of `plain_text` without annotations.
Parsed<Record> read_moves(std::string_view text);

}  // namespace connect4
