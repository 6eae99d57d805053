// A game or an analysis as a document: all that is kept of it.
#pragma once

#include <connect4/store/move_tree.h>
#include <connect4/store/notes.h>
#include <connect4/store/seat.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

// A clock stops here, after some 23 days.
inline constexpr int clock_limit_ms = 2'000'000'000;

enum class Result : std::uint8_t { first, second, draw };

inline constexpr std::array<std::string_view, 3> result_names = {"first", "second", "draw"};

std::optional<Result> result_of(const Record& record);

// How a game first ended. That is what counts, whatever is undone and played afterwards.
struct Ending {
  Result result = Result::draw;
  bool helped = false;
  Date date = 0;

  bool operator==(const Ending&) const = default;
};

struct Game {
  std::string id{};
  bool is_analysis = false;
  Date began = 0;
  Date changed = 0;
  // Counts the changes to the moves and the seats. Of two copies the higher is the newer, whatever their
  // clocks say. It is 0 until the first move.
  int revision = 0;

  // What the link or the element asked for when it began.
  Setup origin{};
  Seats seats{};
  // What Auto plays at. It is fixed once the player's rating is known, and until then Auto waits.
  std::optional<Strength> auto_strength{};
  MoveTree moves{};
  // An analysis's comments. One that was removed stays, with no text.
  Notes comments{};
  // The moves that have been deleted, each with all that followed it then. It may have been played again
  // since.
  Notes cuts{};
  // Moves that were given, not played. They cannot be taken back.
  int given_count = 0;
  // Of the computer's choices.
  std::uint64_t seed = 0;
  std::array<int, 2> clocks_ms{};

  // By a hint, an undo, the analysis or a change of players.
  bool helped = false;
  // Whether its result enters the tally and the rating. A second try at a game does not, nor does any game
  // from before the results were reset.
  bool counts = true;
  std::optional<Ending> ending{};
  // When the player left it unfinished for a new game, or 0. Playing on takes that back.
  Date left = 0;

  const Record& record() const { return moves.current(); }
  // Empty between two people, and while Auto waits.
  std::optional<Strength> strength() const {
    return seats.opponent().is_auto ? auto_strength : seats.opponent().computer;
  }
  // Whether its result would change the player's rating.
  bool is_rated() const {
    return seats.opponent().computer && given_count == 0 && counts && !(ending ? ending->helped : helped);
  }
  bool is_computer(Side side) const { return seats[side].computer.has_value(); }
  bool computer_to_move() const { return !record().is_over() && is_computer(record().position().mover()); }
  bool person_to_move() const { return !record().is_over() && !computer_to_move(); }
  // What the board shows, unless a game with a friend has ended by resignation or agreement.
  std::optional<Result> result() const {
    return seats.is_online() && ending ? ending->result : result_of(record());
  }
  bool is_unfinished() const { return !is_analysis && !result(); }
  bool has_own_moves() const { return moves.line().size() > given_count; }
  bool is_from_link() const { return !origin.position.empty(); }

  // The move counts that Undo and Redo lead to: a person's turn, where there is one.
  std::optional<int> undo_target() const;
  std::optional<int> redo_target() const;

  void play(int column, Date now);
  void seek(int move_count, Date now);
  void mark_changed(Date now);
  // Deletes that move, all that follows it, and their comments.
  void cut(const Note& deletion);

  bool operator==(const Game&) const = default;
};

// Two copies of one game as one, with every line of both that neither has deleted. The order of the two makes
// no difference.
Game merged(const Game& one, const Game& two);

}  // namespace connect4
