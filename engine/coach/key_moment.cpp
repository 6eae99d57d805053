#include <connect4/coach/key_moment.h>

#include <algorithm>
#include <array>
#include <tuple>

namespace connect4 {
namespace {

// Most worth showing first.
enum class ErrorKind : std::uint8_t {
  costly,          // It has a theme, and the game was still open as far as a player could tell.
  small,           // It has a theme, but the win was only put off, or the loss was already in sight.
  unnamed,         // It changed the result.
  weaker_defence,  // It only brought a loss nearer.
  none,
};

ErrorKind kind_of(const ReviewedMove& move) {
  const Judgement& judgement = move.judgement;
  if (judgement.verdict == Verdict::best) return ErrorKind::none;
  const bool is_mistake = judgement.verdict == Verdict::mistake;
  const bool was_lost = judgement.best.outcome() == Outcome::loss;
  if (!move.explanation || !move.explanation->is_error()) {
    if (is_mistake) return ErrorKind::unnamed;
    return was_lost ? ErrorKind::weaker_defence : ErrorKind::none;
  }
  const bool is_costly = is_mistake || move.explanation->theme == MoveTheme::missed_win ||
                         (was_lost && !is_short(judgement.best, judgement.index));
  return is_costly ? ErrorKind::costly : ErrorKind::small;
}

// How many of the winner's moves the player had to foresee. A threat that waits for the board to fill need
// not be counted out to the end, but takes as much knowledge as a tactic of four moves.
int depth_of(const Explanation& explanation) {
  constexpr int waiting_threat_moves = 4;
  const int moves = explanation.winner_moves();
  if (explanation.shown_at() >= explanation.line.size() - 2) return moves;
  return std::min(moves, waiting_threat_moves + (explanation.shown_at() - explanation.index + 1) / 2);
}

// Lowest first. Of equal errors the last is taken, since the game did not recover from it.
auto rank_of(const ReviewedMove& move) {
  const Judgement& judgement = move.judgement;
  const ErrorKind kind = kind_of(move);
  const int depth = kind <= ErrorKind::small ? depth_of(*move.explanation) : 0;
  const int loss = kind == ErrorKind::weaker_defence ? judgement.best.value() - judgement.played.value() : 0;
  return std::tuple(kind, depth, judgement.verdict != Verdict::mistake, -loss, -judgement.index);
}

}  // namespace

KeyMoments key_moments(std::span<const ReviewedMove> moves) {
  std::array<const ReviewedMove*, 2> worst{};
  KeyMoments moments;
  for (const ReviewedMove& move : moves) {
    const auto side = static_cast<std::size_t>(side_to_move(move.judgement.index));
    if (kind_of(move) == ErrorKind::none) continue;
    if (worst[side] != nullptr && rank_of(*worst[side]) < rank_of(move)) continue;
    worst[side] = &move;
    moments[side] = move.judgement.index;
  }
  return moments;
}

}  // namespace connect4
