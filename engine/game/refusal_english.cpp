#include <connect4/game/refusal.h>

namespace connect4 {
namespace {

std::string_view sentence_of(Cause cause) {
  switch (cause) {
    case Cause::text_too_long: return "the text is too long for a position (over {limit} bytes)";
    case Cause::not_utf8: return "the text is not UTF-8";
    case Cause::link_without_position: return "the link holds no position";
    case Cause::no_moves: return "there are no moves in the text";
    case Cause::not_a_position: return "the text is neither moves nor a board";
    case Cause::expected_column: return "move {move}: expected a column, 1 to 7 or a to g";
    case Cause::negative_column: return "move {move}: there is no negative column";
    case Cause::no_such_column: return "move {move}: there is no column {column}";
    case Cause::column_zero: return "move {move}: there is no column 0; columns count from 1";
    case Cause::zero_based:
      return "move {move}: there is no column 0; columns count from 1, and this looks 0-based";
    case Cause::mixed_columns: return "move {move}: columns are digits or letters, not both";
    case Cause::wrong_row: return "move {move}: a disc in column {column} lands on row {row}, not {given}";
    case Cause::column_full: return "move {move}: column {column} is full";
    case Cause::game_ended: return "the game ended at move {move}";
    case Cause::moves_or_score:
      return "this is either the moves {all}, or {moves} with a score of {score}; give the moves alone";
    case Cause::table_row: return "this looks like a row of a table; give the position alone";
    case Cause::board_size: return "a board has 6 rows of 7 cells, and this has {cells} cells";
    case Cause::board_row: return "row {row} from the top has {cells} cells, and a board's rows have 7";
    case Cause::board_symbols:
      return "a board has one symbol for an empty cell and one for each side, such as . x o";
    case Cause::floating_disc:
      return "no game reaches this board: a disc in column {column} has an empty cell under it";
    case Cause::disc_counts:
      return "no game reaches this board: one side has {more} discs and the other {fewer}";
    case Cause::wrong_starter: return "no game reaches this board: the side that moves second has more discs";
    case Cause::both_have_four: return "no game reaches this board: both sides have four in a row";
    case Cause::played_after_four: return "no game reaches this board: play went on after a four in a row";
    case Cause::no_move_order:
      return "no game reaches this board: the sides cannot have played these discs in turn";
    case Cause::open_bracket: return "a bracket is never closed";
    case Cause::bad_side_line: return "the side line at move {move} cannot be played";
    case Cause::bad_study_link: return "the link's side lines or comments cannot be read";
    case Cause::too_many_lines: return "a study holds {limit} lines at most";
    case Cause::comment_too_long: return "a comment holds {limit} characters at most";
    case Cause::too_many_comments: return "a study holds {limit} comments at most, of {bytes} bytes in all";
    case Cause::score_ignored: return "the score {score} after the moves was ignored";
    case Cause::starter_assumed: return "either side could have moved first; {symbol} was taken to";
    case Cause::book_missing: return "the opening book could not be downloaded";
    case Cause::book_damaged: return "the opening book is damaged";
    case Cause::book_too_large: return "the opening book is too large";
    case Cause::weights_missing: return "the solver's weights could not be downloaded";
    case Cause::weights_damaged: return "the weights file is damaged";
    case Cause::weights_too_large: return "the weights file is too large";
    case Cause::miscalculation: return "the solver got a known answer wrong on this machine";
    case Cause::too_many_requests: return "too many requests are unanswered";
    case Cause::no_move_to_judge: return "there is no move to judge";
    case Cause::line_too_long: return "the line is too long (over {limit} bytes)";
    case Cause::line_start: return "a line starts with a number and a word, as in: 1 solve pos=4453";
    case Cause::unknown_task: return "the task is move, solve, analyze, hint, review, attempt, line or stop";
    case Cause::unknown_status: return "the status is waiting, part, done, stopped or error";
    case Cause::field_form: return "a field is written as name=value";
    case Cause::unknown_field:
      return "a request's fields are pos, level, seed, weak, explain, given and codes";
    case Cause::unknown_level:
      return "the level is basic, easy, medium, hard, perfect or a rating from 100 to 2000";
    case Cause::bad_seed: return "the seed is a whole number";
    case Cause::bad_given: return "given is a number of moves, from 0 to the length of the game";
    case Cause::bad_switch: return "{field} is 0 or 1";
    case Cause::bad_reply_field: return "the reply has a field that cannot be read";
    case Cause::file_as_position:
      return "this looks like a file's name; to read the file, put --file before it";
    case Cause::taken_as_score: return "the last number, {score}, was taken as a score and not as moves";
    case Cause::taken_as_moves: return "this was taken as the moves {moves}, and not as a move and its score";
    case Cause::score_differs: return "the stated score is {stated}, but the position's is {found}";
    case Cause::row_width:
      return "the row has {fields} fields and the header has {names}; quote a field that holds the delimiter";
    case Cause::open_quote: return "a quote in the row is never closed";
    case Cause::empty_field: return "the row has no position; the empty board is written []";
    case Cause::rounded_number:
      return "a spreadsheet has rounded this position as a number; format its column as text";
  }
  return {};
}

}  // namespace

std::string to_english(const Refusal& refusal) {
  std::string sentence(sentence_of(refusal.cause));
  for (const auto& [name, value] : refusal.arguments) {
    const std::string slot = '{' + name + '}';
    if (const auto at = sentence.find(slot); at != std::string::npos)
      sentence.replace(at, slot.size(), value);
  }
  return sentence;
}

}  // namespace connect4
