// One go at a puzzle, and which puzzles have been solved.
#pragma once

#include <connect4/app/hint.h>
#include <connect4/game/puzzle.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace connect4 {

enum class PuzzlePhase : std::uint8_t {
  solving,
  // The player's move is on the board and the answer to it is not.
  judging,
  refuted,
  solved,
};

struct PuzzleRun {
  int index = 0;
  Record record{};
  PuzzlePhase phase = PuzzlePhase::solving;
  double moved_ms = 0;
  // Of the player's last move, with the defence or refutation.
  std::optional<Judgement> judgement{};
  std::optional<int> answer_column{};
  Hint hint{};

  static PuzzleRun start(int index) { return {.index = index, .record = puzzles()[index].record}; }

  const Puzzle& puzzle() const { return puzzles()[index]; }
  int moves_left() const { return puzzle().win_in - (record.size() - puzzle().record.size() + 1) / 2; }

  void play(int column, double now_ms);
  void play_answer();
  // Takes back a refuted move, or else starts again.
  void try_again();
};

// Puzzles are known by their moves, so that progress survives a change to the list.
struct Progress {
  // Sorted.
  std::vector<std::string> solved;

  bool has(const Puzzle& puzzle) const;
  void add(const std::string& moves);
  int count() const;
  // The first unsolved puzzle after `index`, going round; simply the next if all are solved.
  int next_after(int index) const;

  bool operator==(const Progress&) const = default;
};

// `day` counts from 1970. Every player gets the same one without asking a server.
int puzzle_of_the_day(int day);

}  // namespace connect4
