// What the commands that take positions share: where those come from, the messages, and the progress bar.
#pragma once

#include <connect4/game/parsed.h>
#include <connect4/game/record.h>
#include <connect4/game/score.h>

#include <functional>
#include <optional>
#include <string>

#include "options.h"

namespace connect4::cli {

struct Answer {
  std::string text;
  // The position's, if it was found. A benchmark line's score is checked against it.
  std::optional<Score> score{};
};

using Answerer = std::function<Parsed<Answer>(const Record&)>;

// Prints an answer for each position, or an empty line and a cause. Returns whether all were answered.
bool answer_each_position(const Options& options, const Answerer& answerer);

}  // namespace connect4::cli
