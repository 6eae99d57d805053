// What the interface asks of the engine, and what comes back. A request holds the whole position, so a
// new worker can be asked the same thing again. It gets any number of `waiting` and `part` replies and
// then exactly one of `done`, `stopped` and `error`.
#pragma once

#include <connect4/game/explanation.h>
#include <connect4/game/judgement.h>
#include <connect4/game/level.h>
#include <connect4/game/record.h>
#include <connect4/game/refusal.h>
#include <connect4/game/score.h>
#include <connect4/game/strategy.h>

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>

namespace connect4 {

// What is in brackets comes only if the request asks to explain, and only where there is one.
enum class Task : std::uint8_t {
  move,     // done: column
  solve,    // done: score
  analyze,  // part: scores so far; done: scores
  hint,     // done: column, score, reason [explanation, where, follow_up]
  review,   // part, for each move in any order: judgement [best_columns, explanation, follow_up];
            // done: [ending, key_moments]
  attempt,  // Of the last move, as in a puzzle. done: as a review's part, and unless the game is over the
            // best reply's column
  line,     // Best play to the end. done: line, and the first follow_up along it that proves its result
  stop,     // Ends the request with the same id. It has no reply of its own.
};

struct Request {
  int id = 0;
  Task task = Task::move;
  Record record{};
  Strength level = Level::perfect;
  std::uint64_t seed = 0;
  // Win, draw or loss alone, as scores of 1, 0 and -1.
  bool weak = false;
  // An error comes as a code with arguments, and not in English.
  bool codes = false;
  bool explain = false;
  // Opening moves that were nobody's choice, which a review leaves out.
  int given_moves = 0;

  bool operator==(const Request&) const = default;
};

enum class Status : std::uint8_t {
  waiting,  // For the book or the weights to arrive.
  part,
  done,
  stopped,
  error,
};

struct Reply {
  int id = 0;
  Status status = Status::done;
  std::optional<int> column{};
  std::optional<Score> score{};
  ColumnScores scores{};
  std::optional<Reason> reason{};
  std::optional<Judgement> judgement{};
  // Of an error, in lower case and without a full stop: "the opening book is damaged".
  std::string cause{};
  // In place of `cause`, if the request asked for codes.
  std::optional<Refusal> refusal{};
  std::bitset<column_count> best_columns{};
  // In a hint it is what to look for. With the role `made` or `kept` it explains the hinted move, and with
  // `missed` or `allowed` it warns of what another move would do.
  std::optional<Explanation> explanation{};
  // The cells to light up for a hint's second step.
  Bitboard where = 0;
  // The whole game, from the empty board.
  std::optional<Record> line{};
  std::optional<FollowUp> follow_up{};
  std::optional<Explanation> ending{};
  KeyMoments key_moments{};

  bool is_last() const { return status != Status::waiting && status != Status::part; }
  bool operator==(const Reply&) const = default;
};

}  // namespace connect4
