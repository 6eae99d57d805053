#include <connect4/app/review.h>

#include <algorithm>

namespace connect4 {

bool Review::complete() const {
  return std::all_of(judgements.begin(), judgements.begin() + length(),
                     [](const auto& judgement) { return judgement.has_value(); });
}

std::optional<Judgement> Review::current() const {
  const int cursor = game.timeline.cursor();
  return cursor > 0 ? judgements[cursor - 1] : std::nullopt;
}

int Review::count(Side side, Verdict verdict) const {
  return static_cast<int>(std::ranges::count_if(judgements, [&](const auto& judgement) {
    return judgement && side_to_move(judgement->index) == side && judgement->verdict == verdict;
  }));
}

int Review::accuracy_percent(Side side) const {
  const int best = count(side, Verdict::best);
  const int slower = count(side, Verdict::slower);
  const int moves = best + slower + count(side, Verdict::mistake);
  return moves == 0 ? 100 : (100 * best + 50 * slower + moves / 2) / moves;
}

std::optional<int> Review::turning_point() const {
  for (int index = length() - 1; index >= 0; --index) {
    const std::optional<Judgement>& judgement = judgements[index];
    if (!judgement) break;
    if (judgement->verdict == Verdict::mistake) return index;
  }
  return std::nullopt;
}

std::optional<Score> Review::standing(int move_count) const {
  const std::optional<Judgement>& judgement = judgements[std::max(move_count - 1, 0)];
  if (!judgement) return std::nullopt;
  if (move_count == 0) return judgement->best;
  return side_to_move(judgement->index) == Side::first ? judgement->played : -judgement->played;
}

Record Review::retry_position() const {
  const int cursor = game.timeline.cursor();
  int move_count = std::max(cursor - 1, 0);
  if (cursor > 0 && game.is_computer(side_to_move(move_count))) move_count += cursor < length() ? 1 : -1;
  return game.timeline.line().prefix(move_count);
}

}  // namespace connect4
