// Why an input was refused, as a code with arguments, so that each front end can word it in its language.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// Each is one whole message. Beside it are the names of its arguments.
enum class Cause : std::uint8_t {
  // Positions.
  text_too_long,  // limit
  not_utf8,
  link_without_position,
  no_moves,
  not_a_position,
  expected_column,  // move
  negative_column,  // move
  no_such_column,   // move, column
  column_zero,      // move
  zero_based,       // move
  mixed_columns,    // move
  wrong_row,        // move, column, row, given
  column_full,      // move, column
  game_ended,       // move
  moves_or_score,   // all, moves, score
  table_row,
  board_size,  // cells
  board_row,   // row, cells
  board_symbols,
  floating_disc,  // column
  disc_counts,    // more, fewer
  wrong_starter,
  both_have_four,
  played_after_four,
  no_move_order,
  // Studies.
  open_bracket,
  bad_side_line,  // move
  bad_study_link,
  too_many_lines,     // limit
  comment_too_long,   // limit
  too_many_comments,  // limit, bytes
  // Notes on a text that was accepted.
  score_ignored,    // score
  starter_assumed,  // symbol
  // The engine.
  book_missing,
  book_damaged,
  book_too_large,
  weights_missing,
  weights_damaged,
  weights_too_large,
  miscalculation,
  too_many_requests,
  // From here on, only a user of the protocol or of the command line meets them.
  no_move_to_judge,
  line_too_long,  // limit
  line_start,
  unknown_task,
  unknown_status,
  field_form,
  unknown_field,
  unknown_level,
  bad_seed,
  bad_given,
  bad_switch,  // field
  bad_reply_field,
  file_as_position,
  taken_as_score,  // score
  taken_as_moves,  // moves
  score_differs,   // stated, found
  row_width,       // fields, names
  open_quote,
  empty_field,
  rounded_number,
};

inline constexpr auto player_cause_count = static_cast<std::size_t>(Cause::no_move_to_judge);

inline constexpr auto cause_names =
    std::to_array<std::string_view>({"text-too-long",     "not-utf8",          "link-without-position",
                                     "no-moves",          "not-a-position",    "expected-column",
                                     "negative-column",   "no-such-column",    "column-zero",
                                     "zero-based",        "mixed-columns",     "wrong-row",
                                     "column-full",       "game-ended",        "moves-or-score",
                                     "table-row",         "board-size",        "board-row",
                                     "board-symbols",     "floating-disc",     "disc-counts",
                                     "wrong-starter",     "both-have-four",    "played-after-four",
                                     "no-move-order",     "open-bracket",      "bad-side-line",
                                     "bad-study-link",    "too-many-lines",    "comment-too-long",
                                     "too-many-comments", "score-ignored",     "starter-assumed",
                                     "book-missing",      "book-damaged",      "book-too-large",
                                     "weights-missing",   "weights-damaged",   "weights-too-large",
                                     "miscalculation",    "too-many-requests", "no-move-to-judge",
                                     "line-too-long",     "line-start",        "unknown-task",
                                     "unknown-status",    "field-form",        "unknown-field",
                                     "unknown-level",     "bad-seed",          "bad-given",
                                     "bad-switch",        "bad-reply-field",   "file-as-position",
                                     "taken-as-score",    "taken-as-moves",    "score-differs",
                                     "row-width",         "open-quote",        "empty-field",
                                     "rounded-number"});

struct Argument {
  std::string name;
  // Without spaces. Moves, columns and rows count from 1.
  std::string value;

  bool operator==(const Argument&) const = default;
};

struct Refusal {
  Cause cause{};
  std::vector<Argument> arguments{};

  // These two are out of line, which keeps each place that refuses small.
  Refusal with(std::string_view name, std::string_view value) &&;
  Refusal with(std::string_view name, int value) &&;

  bool operator==(const Refusal&) const = default;
};

// In lower case and without a full stop: "move 7: column 4 is full".
std::string to_english(const Refusal& refusal);

}  // namespace connect4
