// What the exact scores say of a move: why a hinted one is best, and how a played one compares with the best.
#pragma once

#include <connect4/game/score.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace connect4 {

// Why a hinted column is best. The first that is true is given.
enum class Reason : std::uint8_t {
  wins_now,
  blocks_four,   // The opponent would win there next.
  two_threats,   // It wins on the next move, by either of two cells.
  only_win,      // No other column wins.
  quickest_win,  // Other columns win too, none sooner.
  only_draw,     // Every other column loses.
  holds_draw,
  longest_defence,
};

inline constexpr std::array<std::string_view, 8> reason_names = {
    "wins-now",     "blocks-four", "two-threats", "only-win",
    "quickest-win", "only-draw",   "holds-draw",  "longest-defence"};

enum class Verdict : std::uint8_t {
  best,
  slower,   // The same result, but a later win or an earlier loss.
  mistake,  // A worse result.
};

inline constexpr std::array<std::string_view, 3> verdict_names = {"best", "slower", "mistake"};

// One move against the best that was possible. Both scores are the mover's.
struct Judgement {
  // Discs on the board before the move.
  int index = 0;
  Verdict verdict = Verdict::best;
  Score played{};
  Score best{};
  // The move itself, if it was a best one.
  int best_column = 0;

  bool operator==(const Judgement&) const = default;
};

// The index of the first player's key moment, and of the second's. Empty for one who made no error.
using KeyMoments = std::array<std::optional<int>, 2>;

}  // namespace connect4
