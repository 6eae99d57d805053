#include <connect4/app/puzzle_run.h>
#include <connect4/game/notation.h>

#include <algorithm>

namespace connect4 {

void PuzzleRun::play(int column, double now_ms) {
  record.play(column);
  phase = record.winner() ? PuzzlePhase::solved : PuzzlePhase::judging;
  moved_ms = now_ms;
  judgement.reset();
  answer_column.reset();
  hint = {};
}

void PuzzleRun::play_answer() {
  if (answer_column) record.play(*answer_column);
  phase = judgement && judgement->verdict == Verdict::best ? PuzzlePhase::solving : PuzzlePhase::refuted;
}

void PuzzleRun::try_again() {
  const bool refuted = phase == PuzzlePhase::refuted && judgement;
  *this = refuted ? PuzzleRun{.index = index, .record = record.prefix(judgement->index)} : start(index);
}

bool Progress::has(const Puzzle& puzzle) const {
  return std::ranges::binary_search(solved, to_text(puzzle.record));
}

void Progress::add(const std::string& moves) {
  const auto place = std::ranges::lower_bound(solved, moves);
  if (place == solved.end() || *place != moves) solved.insert(place, moves);
}

int Progress::count() const {
  return static_cast<int>(
      std::ranges::count_if(puzzles(), [&](const Puzzle& puzzle) { return has(puzzle); }));
}

int Progress::next_after(int index) const {
  const int total = static_cast<int>(puzzles().size());
  for (int step = 1; step <= total; ++step) {
    if (!has(puzzles()[(index + step) % total])) return (index + step) % total;
  }
  return (index + 1) % total;
}

int puzzle_of_the_day(int day) {
  // A prime stride longer than the list visits every puzzle before any comes again, and mixes the grades.
  constexpr std::uint64_t stride = 7'919;
  return static_cast<int>(static_cast<std::uint32_t>(day) * stride % puzzles().size());
}

}  // namespace connect4
