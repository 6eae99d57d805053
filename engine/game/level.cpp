#include <connect4/game/level.h>
#include <connect4/game/level_ratings.h>
#include <connect4/game/text.h>

#include <utility>

namespace connect4 {

static_assert(level_ratings.size() == level_names.size());

int rating_of(Strength strength) {
  return strength.level_ ? level_ratings[static_cast<std::size_t>(*strength.level_)] : strength.rating_;
}

std::strong_ordering operator<=>(Strength left, Strength right) {
  return std::pair(rating_of(left), left.level_) <=> std::pair(rating_of(right), right.level_);
}

std::optional<Strength> parse_strength(std::string_view text) {
  const auto words = split(text);
  if (words.size() != 1) return std::nullopt;
  const std::string word = lower_case(std::string(words[0]));
  if (const auto level = parse_name<Level>(level_names, word)) return *level;
  const auto rating = parse_integer<int>(word);
  if (!rating || *rating < min_rating || *rating > max_rating) return std::nullopt;
  return Strength::rated(*rating);
}

std::string to_text(Strength strength) {
  if (const auto level = strength.level()) return std::string(name_of(level_names, *level));
  return std::to_string(rating_of(strength));
}

}  // namespace connect4
