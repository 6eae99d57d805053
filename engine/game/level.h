// How strongly the computer plays: at one of five levels, or at a rating.
#pragma once

#include <array>
#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

enum class Level : std::uint8_t { basic, easy, medium, hard, perfect };

inline constexpr std::array<std::string_view, 5> level_names = {"basic", "easy", "medium", "hard", "perfect"};

// The ratings that can be asked for, on an Elo scale on which Medium is 1500.
inline constexpr int min_rating = 100;
inline constexpr int max_rating = 2000;

// A level and the rating that it measures are equally strong, but play differently and are not equal.
class Strength {
 public:
  constexpr Strength(Level level) : level_(level) {}

  static constexpr Strength rated(int rating) {
    assert(rating >= min_rating && rating <= max_rating);
    return Strength(rating);
  }

  // Empty for a rating.
  constexpr std::optional<Level> level() const { return level_; }

  constexpr bool operator==(const Strength&) const = default;
  // Weakest first.
  friend std::strong_ordering operator<=>(Strength left, Strength right);
  friend int rating_of(Strength strength);

 private:
  constexpr explicit Strength(int rating) : rating_(rating) {}

  std::optional<Level> level_;
  int rating_ = 0;
};

// A level's is measured, and may lie beyond max_rating.
int rating_of(Strength strength);

// A level's name in any case, or a whole number from min_rating to max_rating, with or without spaces around.
std::optional<Strength> parse_strength(std::string_view text);
// "medium" or "900".
std::string to_text(Strength strength);

}  // namespace connect4
