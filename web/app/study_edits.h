// Changes to an analysis's lines and comments. One that would pass a limit changes nothing, and says which.
#pragma once

#include <connect4/game/study.h>
#include <connect4/store/game.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

Study study_of(const Game& game);
// `shown` must be among its moves.
void set_study(Game& game, const Study& study, const Record& shown);

// Empty if the move has none.
std::string comment_on(const Game& game, const Record& move);
// No text removes it.
std::optional<Refusal> set_comment(Game& game, const Record& move, std::string_view text, Date now);

// What a move at the end of the main line does.
enum class AtMainEnd : std::uint8_t { extend, branch };
std::optional<Refusal> play_in_study(Game& game, int column, AtMainEnd at_main_end, Date now);

// The moves that have been tried after these, the main one first.
std::vector<Record> moves_after(const MoveTree& tree, const Record& record);
// The first move of the side line that the current move is on. Empty on the main line.
std::optional<Record> side_line_start(const MoveTree& tree);

// All that it takes to undo a deletion.
struct DeletedLines {
  std::vector<Record> lines{};
  Notes comments{};
  bool had_main_line = false;
  Record shown{};
};

// `move` must be the current one, or lead to it.
DeletedLines delete_from(Game& game, const Record& move, Date now);
void restore(Game& game, const DeletedLines& deleted, Date now);

}  // namespace connect4
